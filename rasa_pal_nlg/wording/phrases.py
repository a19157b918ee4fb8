"""The fixed words that the bot adds to an author's own. The manual lists them."""

YES, NO = "Yes", "No"
WHICH_ENTITY = "Which one would you like to hear about: {}?"
WHICH_FACT = "I'm not sure that I understood. Is it one of these?"
THIS_FACT = "I'm not sure that I understood. Is this what you mean?"
INCOMPLETE = "I don't know the answer to the rest."
# For people in trouble, where the author has given no words. None admits a fault or has a number.
CANNOT_HELP = "I'm sorry, I can't help with that here."
GUARDED = {
    "crisis": "This sounds serious, and you deserve help from a real person. If you or anyone else "
    "is in danger, please call your local emergency services now. A crisis helpline or someone you "
    "trust can talk with you too. I'm an automated assistant, so I can't call anyone for you.",
    "grief": "I'm very sorry. Please take all the time that you need.",
    "complaint": "I'm sorry to hear that you're unhappy. I'm an automated assistant and can't take "
    "a complaint myself, so please contact our staff directly.",
    "human": "I'm an automated assistant, and I can't put you through to a person from here. "
    "Please contact our staff directly.",
}
