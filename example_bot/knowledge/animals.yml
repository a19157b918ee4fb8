# The Night House is invented, and so are its animals' names and its keepers.
entities:
  - name: Aye-aye
    aliases: [Fingers]
    facts:
      - The aye-aye lives in the forests of Madagascar.
      - The aye-aye taps on branches to find grubs, then hooks them out with its thin middle finger.
      - The aye-aye's front teeth never stop growing.
      - The aye-aye weighs about 2.5 kilograms.
      - Our aye-aye is called Fingers.
  - name: Barn owl
    aliases: [owl, Biscuit]
    facts:
      - The barn owl eats mice, voles and shrews.
      - The barn owl can catch a mouse in total darkness by sound alone.
      - The barn owl screeches and does not hoot.
      - Our barn owl is called Biscuit.
      - The barn owl flies in the main hall at 3 pm every day.
  - name: Fruit bat
    aliases: [bat, flying fox]
    facts:
      - The fruit bats eat mango, fig and banana.
      - The fruit bats have a wingspan of about 75 centimetres.
      - Our colony has 42 fruit bats.
      - Fruit bats find their way by sight and smell.
      - The fruit bats are fed at 11:30 am.
  - name: Slow loris
    aliases: [loris, Mabel]
    facts:
      - The slow loris has a venomous bite.
      - The slow loris eats tree sap, nectar and insects.
      - The slow loris comes from Southeast Asia.
      - The slow loris can live for 20 years.
      - Our slow loris is called Mabel.
  - name: Fennec fox
    aliases: [fennec, fox]
    facts:
      - The fennec fox is the smallest fox in the world.
      - The fennec fox uses its huge ears to keep cool.
      - The fennec fox lives in the Sahara.
      - The fennec fox eats insects, lizards and eggs.
      - Our two fennec foxes are called Zoë and Pip.
  - name: Kiwi
    facts:
      - The kiwi comes from New Zealand.
      - The kiwi cannot fly.
      - The kiwi has nostrils at the tip of its beak.
      - A kiwi's egg weighs up to a fifth as much as its mother.
      - The kiwi eats worms and beetle larvae.
  - name: Aardvark
    aliases: [Digby]
    facts:
      - The aardvark can eat 50,000 termites in one night.
      - The aardvark's tongue is 30 centimetres long.
      - The aardvark lives in Africa, south of the Sahara.
      - The aardvark sleeps in a burrow during the day.
      - Our aardvark is called Digby.
  - name: Axolotl
    facts:
      - The axolotl can regrow a lost leg.
      - The axolotl breathes through feathery gills.
      - The axolotl comes from Lake Xochimilco in Mexico.
      - The axolotl eats worms and small fish.
      - The axolotl grows to about 23 centimetres long.
