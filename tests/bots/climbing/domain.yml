version: "3.1"

responses:
  utter_reply:
    - text: I don't know that, but reception will.
      metadata:
        pal: {after: question, act: inform}
    - text: What would you like to climb?
      metadata:
        pal: {act: question}
