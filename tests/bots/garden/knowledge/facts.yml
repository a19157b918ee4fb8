entities:
  - name: Palm House
    aliases: [houseplant department, glasshouse]
    facts:
      - "The Palm House stocks more than 450 kinds of indoor plant."
      - "It is kept between 19 and 24 degrees all year round."
      - "Plants that are safe for cats and dogs carry a purple paw label."
      - "New stock arrives every Thursday morning."
      - question: "Will you repot my houseplant?"
        answer: "Yes, the Palm House bench repots for £3.50, or for nothing if you buy the pot from us."
  - name: Waterside Aquatics
    aliases: [aquatics, fish department]
    facts:
      - "Waterside Aquatics sells pond and tropical fish, but no marine fish or reptiles."
      - "Koi cost from £12 to £340 depending on size."
      - "We do not sell live fish to anyone under 16."
      - "Bring in a 100 ml sample and we will test your water free of charge."
      - "The department is run by Zoë Marchbanks, a former zoo aquarist."
  - name: Tree Yard
    aliases: [tree nursery]
    facts:
      - "The Tree Yard is behind the overflow car park, through the red gate."
      - "Bare-root trees are available from November to March only."
      - "Every tree is guaranteed for three years, unless it dies from lack of watering."
      - "Our team will plant a tree for you for £48, including a stake and tie."
      - question: "When do Christmas trees go on sale?"
        answer: "Cut Nordmann firs are in the Tree Yard from 24 November."
  - name: Café Mirabelle
    aliases: [the cafe, Mirabelle]
    facts:
      - "Café Mirabelle is open from 09:00 to 16:30, with hot food served until 14:45."
      - "Afternoon tea is £19.50 a head and must be booked a day ahead."
      - "The head chef is Benoît Larrouy."
      - "Dogs are welcome on the terrace but not indoors, apart from assistance dogs."
      - question: "Do you have gluten-free food in the cafe?"
        answer: "There is always a gluten-free soup and at least two gluten-free cakes."
  - name: Garden Design Service
    aliases: [design service]
    facts:
      - "A first consultation with the Garden Design Service costs £95 and lasts 90 minutes."
      - "Our designer, Priya Aldercott, visits homes within 25 miles of the centre."
      - "Finished plans are ready in three to four weeks."
      - "We draw plans only and do not build patios, decks or walls."
      - "Book at https://thistlecombe.example/design."
  - name: Mower Workshop
    aliases: [repair shop]
    facts:
      - "A full service at the Mower Workshop is £72 for petrol mowers and £44 for electric ones."
      - "It does not take ride-on or robotic mowers."
      - "Shears and secateurs are sharpened while you wait for £5 a pair."
      - "The workshop is open Tuesday to Saturday, 09:00 to 16:00."
      - question: "Can you collect my mower?"
        answer: "Yes, we collect and return within ten miles for £15."
  - name: Evergreen Club
    aliases: [loyalty club, Evergreen card]
    facts:
      - "Evergreen Club membership is £14 a year, or £22 for two people at the same address."
      - "Members save 10% on plants and bulbs, except items already reduced."
      - "It includes one free hot drink every month."
      - "Members' evenings are held on the first Wednesday of April and October."
      - "To cancel, email evergreen@thistlecombe.example with your card number."
  - name: Little Diggers
    aliases: [kids club]
    facts:
      - "Little Diggers is for children aged 4 to 10."
      - "It meets on Saturdays from 10:00 to 11:15 in the Old Apple Store."
      - "Sessions are £4.50 per child, with seeds and pots included."
      - "A parent or carer must stay for the whole session."
      - question: "What should my child wear to Little Diggers?"
        answer: "Wellies and old clothes are best. We lend gloves and aprons."
  - name: Thistlecombe Gold
    aliases: [own-brand compost]
    facts:
      - "Thistlecombe Gold is a peat-free compost made from bark, coir and sheep's wool."
      - "A 50-litre bag is £7.99, or you can have three for £21."
      - "It is not suitable for acid-loving plants such as blueberries and azaleas."
      - "It contains enough feed for the first six weeks."
      - "Empty bags can be left for recycling in the cage by the exit."
  - name: Harlow Greenhouse
    aliases: [the Harlow]
    facts:
      - "The Harlow Greenhouse comes in three sizes: 6 by 4, 8 by 6 and 12 by 8 feet."
      - "Prices run from £549 to £1,480. The base is sold separately."
      - "It has an aluminium frame and toughened safety glass."
      - "The frame is guaranteed for 12 years, but the glass is not covered."

facts:
  - "Thistlecombe Garden Centre is at 80 Withy Lane, Nether Padbrook."
  - "We are open 08:30 to 18:00 Monday to Saturday and 10:30 to 16:30 on Sundays."
  - "The centre is closed on Easter Sunday, Christmas Day and Boxing Day."
  - "Parking is free for up to four hours."
  - "Home delivery costs £6.95 and is free on orders over £75."
  - "Enter the code SPROUT5 at https://thistlecombe.example/shop for £5 off your first order."
  - question: "Can I return something?"
    answer: "Unused goods can be returned within 35 days with a receipt. Seeds and cut flowers cannot be returned."
  - question: "Do you lend wheelchairs?"
    answer: "Yes, four wheelchairs and one mobility scooter can be borrowed free at the main entrance."
