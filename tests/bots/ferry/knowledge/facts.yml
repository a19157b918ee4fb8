entities:
  - name: Skerrow Crossing
    aliases: [Skerrow route, island run]
    facts:
      - "Sailings leave Port Averil for Skerrow at 07:15, 11:40 and 16:05 every day."
      - "The Skerrow Crossing takes 1 hour 50 minutes."
      - "A single fare is £18.40 for adults and £9.20 for children aged 5 to 15. Under-fives go free."
      - "Caravans are not carried on this route in July or August."
      - question: "Will I see any wildlife on the way to Skerrow?"
        answer: "Porpoises and puffins are often spotted off Gannet Rock between May and September."
  - name: Valdenes Overnight
    aliases: [night boat]
    facts:
      - "The Valdenes Overnight departs at 21:30 on Mondays, Wednesdays and Fridays and docks at 08:00 the next morning."
      - "Every passenger, including babies, needs a valid passport."
      - "Cabins cost from £64 to £210 per night, depending on size and season."
      - "Breakfast is not included in the fare, except for guests in Commodore cabins."
      - question: "Can teenagers travel to Valdenes alone?"
        answer: "Passengers aged 16 or 17 may travel alone with a signed parental consent form. Anyone younger must be with an adult."
  - name: MV Corrina Bay
    aliases: [Corrina]
    facts:
      - "MV Corrina Bay carries up to 640 passengers and 118 cars."
      - "She was built in 2016 at the Drevik shipyard."
      - "Her master is Captain Inés Olabarría."
      - "There is a soft play area for under-eights on Deck 5."
      - "The ship has no cash machine, and the tills on board take cards only."
  - name: MV Northern Tern
    aliases: [the Tern]
    facts:
      - "At 172 metres, the Northern Tern is the longest ship in our fleet."
      - "It has a 60-seat cinema on Deck 7. Tickets are £6 from reception."
      - "Smoking and vaping are banned everywhere except the open stern area of Deck 8."
      - question: "Does the Northern Tern have accessible cabins?"
        answer: "Yes, six cabins on Deck 6 have wide doors and roll-in showers."
      - "The ship is out of service for her annual refit from 6 to 27 January."
  - name: Port Averil Terminal
    aliases: [Averil]
    facts:
      - "Port Averil Terminal is at 3 Chandlers Quay, a ten-minute walk from the railway station."
      - "The building is open from 05:45 to 22:00 daily."
      - "Parking costs £8.50 a day, but Blue Badge holders park free."
      - "Luggage lockers are beside the ticket desk and cost £4 for 24 hours."
      - "Check-in closes 30 minutes before departure for foot passengers and 45 minutes before for vehicles."
  - name: Skerrow Pier
    aliases: []
    facts:
      - "Skerrow Pier has a heated waiting room but no cafe or shop."
      - "The number 14 bus meets every arrival and runs to Kilbrannie village."
      - "Bicycles can be hired from the green shed for £13 a day."
      - "The pier manager is Tormod Vessey."
      - question: "Can I buy a ticket at Skerrow Pier?"
        answer: "Only from the self-service machine, as there is no staffed ticket office."
  - name: Lantern Lounge
    aliases: [premium lounge]
    facts:
      - "Entry to the Lantern Lounge is £22 per person if booked ahead, or £28 on the day."
      - "Hot drinks, pastries and newspapers are complimentary. Alcohol is charged separately."
      - "Children under 12 are not admitted."
      - "You will find it at the front of Deck 9 on the Northern Tern."
  - name: Paws Deck
    aliases: [pet lounge, dog lounge]
    facts:
      - "A place on the Paws Deck costs £7 per animal each way."
      - "Dogs must stay on a lead and cats must stay in a carrier."
      - "It takes a maximum of 15 animals per sailing, so booking is essential."
      - question: "Do assistance dogs have to use the Paws Deck?"
        answer: "No, assistance dogs may go anywhere passengers can."
      - "Water bowls and waste bags are provided, but pet food is not."
  - name: Islander Pass
    aliases: [residents pass]
    facts:
      - "The Islander Pass is only for people whose main home is on Skerrow."
      - "It costs £35 a year."
      - "Holders get 45% off passenger fares and 30% off vehicle fares."
      - "Apply at https://averilferries.example/islander with a photo and a council tax bill."
      - question: "What if I lose my Islander Pass?"
        answer: "Any ticket desk can print a replacement for £5."
  - name: Rover Ticket
    aliases: [Rover]
    facts:
      - "The Rover Ticket gives unlimited foot travel on daytime sailings for eight consecutive days."
      - "It is £79 for adults and £55 for students."
      - "It cannot be used on the Valdenes Overnight."
      - "Rover Tickets are on sale from 1 April to 31 October only."
      - "The ticket is personal and may not be lent or transferred."

facts:
  - "Averil Ferries was founded in 1958 by Maud Harkaway."
  - "Our customer line is 01632 960418, open 08:00 to 18:00 Monday to Saturday."
  - "Bookings cancelled at least 48 hours before departure are refunded in full. Later cancellations get no refund unless you have a medical certificate."
  - "Use the code TIDE15 for 15% off your first online booking."
  - "Live sailing updates are posted at https://averilferries.example/status."
  - "Petrol cans, full or empty, are not allowed on any of our ships."
  - question: "What happens if bad weather stops my sailing?"
    answer: "We move you to the next available departure at no charge, or refund you if you prefer."
  - question: "How long do you keep lost property?"
    answer: "Items are held at head office for 28 days and then given to charity."
