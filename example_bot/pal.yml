persona: cheerful   # of small talk

# How action_pal_respond answers each act of the user.
script:
  question: {act: inform, text: "I don't know that, but a keeper at the front desk may."}
  directive: {act: inform, text: "I can't do that, but I can tell you about the animals."}
  inform: {act: [inform, question], text: Which animal would you like to hear about?}
