# An invented campsite. Its facts and questions are model-written and model-labelled.
entities:
  - name: Heron Meadow
    aliases: [tent field]
    facts:
      - A pitch in Heron Meadow costs £24 a night.
      - Heron Meadow has no electric hook-ups.
      - Each pitch measures 9 by 9 metres.
      - Cars must be left in the top car park after unloading.
      - Campfires are allowed only in the raised fire bowls.
  - name: Larch Pods
    aliases: [pods]
    facts:
      - Each of the Larch Pods sleeps four people.
      - The Larch Pods cost £68 a night.
      - Bedding is not provided in the Larch Pods.
      - Every pod has a heater, a kettle and a small fridge.
      - The minimum stay is two nights.
  - name: Tourer Terrace
    aliases: [caravan area]
    facts:
      - Tourer Terrace has 22 hardstanding pitches.
      - It takes caravans and motorhomes up to 8 metres long.
      - Each pitch has a 16 amp hook-up and its own tap.
      - The chemical toilet point is behind the green barn.
  - name: Ullock Water
    aliases: [the lake]
    facts:
      - Swimming in Ullock Water is allowed from May to September.
      - There is no lifeguard at Ullock Water.
      - Ullock Water is 14 metres deep at its centre.
      - A fishing permit costs £9 a day.
      - Motor boats are banned on the lake.
  - name: Boathouse
    facts:
      - The Boathouse hires out canoes for £16 an hour.
      - Life jackets are included with every hire.
      - Children under 14 must be accompanied by an adult.
      - The Boathouse is run by Iñigo Tarbuck.
      - The last hire of the day is at 5:30 pm.
  - name: The Woolsack
    aliases: [pub]
    facts:
      - The Woolsack serves food from noon to 8:30 pm.
      - The Woolsack holds a quiz every Tuesday evening.
      - The Woolsack has three vegan main courses.
      - The building dates from 1763.
      - {question: "Can I reserve a table?", answer: "Tables for six or more can be reserved on 01632 960771."}
  - name: Camp Store
    aliases: [shop]
    facts:
      - The Camp Store is open from 8 am to 7 pm.
      - Fresh bread and croissants arrive at 8:15 each morning.
      - The Camp Store exchanges gas bottles.
      - A net of firewood costs £7.
      - The Camp Store does not sell alcohol or tobacco.
  - name: Wash Barn
    aliases: [shower block]
    facts:
      - Showers in the Wash Barn are free.
      - The Wash Barn closes for cleaning from 11 am to noon.
      - The washing machines cost £4.50 a load.
      - The Wash Barn has a family room with a baby bath.
      - The door code is printed on your booking slip.
  - name: Scaur Trail
    facts:
      - The Scaur Trail is a circular walk of 7 miles.
      - The Scaur Trail starts at the stile beside reception.
      - It is too steep for pushchairs.
      - Red squirrels are often seen along the trail.
facts:
  - Check-in is from 2 pm to 8 pm.
  - Guests must leave by 11 am on their last day.
  - Quiet hours are from 10:30 pm to 7 am.
  - The site is closed from 1 November to 14 March.
  - The nearest railway station is Skelby, 4 miles away.
  - Wifi is available only near reception.
  - {question: "Can I bring a dog?", answer: "Up to two dogs are welcome for £3 each a night."}
  - {question: "Can I cancel?", answer: "You get a full refund if you cancel 14 days before arrival."}
  - {question: "Do you take group bookings?", answer: "We do not accept stag or hen parties."}
  - {question: "How do I pay?", answer: "We take cards and bank transfers, but not cash."}
