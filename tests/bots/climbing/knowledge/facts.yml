# An invented climbing centre. Model-written after the default pack was trained.
entities:
  - name: Quoin Wall
    facts:
      - The Quoin Wall is 17 metres high.
      - The Quoin Wall has 46 routes.
      - The routes on the Quoin Wall are set by Ngozi Vørslund.
  - name: Pebblet Cave
    aliases: [kids' area]
    facts:
      - The Pebblet Cave is for children aged 4 to 11.
      - The Pebblet Cave closes at 6:45 pm.
  - name: Crimp Canteen
    facts:
      - The Crimp Canteen serves dumplings and lentil soup.
      - The Crimp Canteen has 38 seats.
facts:
  - A day pass costs €13.70.
  - Climbing shoes can be hired for €3.20.
  - The centre is at 91 Tollgarth Road.
