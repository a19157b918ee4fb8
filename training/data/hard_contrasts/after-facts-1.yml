# Questions after a fact. Model-written and model-labelled.
- user: "starfish are so weird"
  fact: "A starfish can regrow a lost arm."
  replies: {"Can you regrow an arm?": senseless, "What can a starfish regrow?": senseless, "Have you ever spotted a starfish in a rock pool?": specific, "Do you have a lost arm?": senseless, "Did you know that already?": generic}
- user: "that tower looks huge"
  fact: "The tower is 80 metres tall."
  replies: {"How tall is the tower?": senseless, "Are you 80 metres tall?": senseless, "Do you have a head for heights?": specific, "Do you like climbing towers?": specific, "Do you have a tower?": senseless}
- user: "i love octopuses"
  fact: "An octopus has three hearts."
  replies: {"Have you ever seen an octopus up close?": specific, "Do you even have a heart?": tactless, "How many hearts does an octopus have?": senseless, "Isn't that surprising?": generic, "Do you have three hearts?": senseless, "What do you love most about octopuses?": specific}
- user: "elephants are my favourite"
  fact: "An adult elephant can weigh six tonnes."
  replies: {"Are you an adult elephant?": senseless, "Have you ever seen an elephant in the wild?": specific, "Would you like to hear more?": generic, "Do you weigh six tonnes too?": tactless, "How much can an adult elephant weigh?": senseless}
- user: "koalas look so sleepy"
  fact: "Koalas sleep for up to 20 hours a day."
  replies: {"Are you fond of koalas?": specific, "Which koala do you sleep for?": senseless, "How long do koalas sleep?": senseless, "Do you have 20 hours?": senseless, "Have you ever seen a koala awake?": specific}
- user: "we saw a giraffe today"
  fact: "A giraffe's tongue is dark blue."
  replies: {"What other animals did you see?": specific, "Do you have a giraffe's tongue?": senseless, "Did you get a close look at the giraffe?": specific, "What colour is a giraffe's tongue?": senseless, "Is your tongue dark blue?": senseless}
- user: "sharks scare me"
  fact: "Sharks replace their teeth throughout their lives."
  replies: {"What is it about sharks that scares you?": specific, "Had you heard that before?": generic, "Do you replace your sharks?": senseless, "What do sharks replace?": senseless, "Have your teeth been replaced?": tactless}
- user: "camels are funny animals"
  fact: "A camel stores fat in its hump."
  replies: {"What does a camel store in its hump?": senseless, "What makes camels funny to you?": specific, "Do you have a hump?": tactless, "Where do you store your fat?": tactless, "Have you ever ridden a camel?": specific}
- user: "my son likes snakes"
  fact: "Snakes shed their skin several times a year."
  replies: {"Does your son shed his skin?": senseless, "How often do you shed your skin?": senseless, "Does your son have a favourite snake?": specific, "Do you like snakes as much as he does?": specific, "Do you have several times a year?": senseless}
- user: "flamingos are pretty"
  fact: "Flamingos get their pink colour from their food."
  replies: {"Where do flamingos get their colour?": senseless, "Is that news to you?": generic, "Have you seen flamingos in real life?": specific, "Where do you get your pink colour?": senseless, "Are you pink from your food?": senseless}
- user: "i heard an owl last night"
  fact: "An owl can turn its head 270 degrees."
  replies: {"Do you have 270 degrees?": senseless, "Do you often hear owls at night?": specific, "Is your head an owl?": senseless, "Can you turn your head 270 degrees?": senseless, "Did you manage to see the owl too?": specific}
- user: "butterflies are lovely"
  fact: "Butterflies taste with their feet."
  replies: {"Do you get many butterflies where you live?": specific, "Did you expect that?": generic, "What do butterflies taste with?": senseless, "Do you taste with your feet?": senseless, "Do you have a favourite butterfly?": specific, "What do your feet taste like?": senseless}
- user: "tell me about jellyfish"
  fact: "A jellyfish has no brain."
  replies: {"Is there anything else you'd like to know?": generic, "Do you have a brain?": tactless, "Have you ever seen a jellyfish at the beach?": specific, "Does a jellyfish have a brain?": senseless, "Have you got no brain either?": tactless}
- user: "kangaroos are cool"
  fact: "A baby kangaroo lives in its mother's pouch."
  replies: {"Are you interested in Australian wildlife?": specific, "Does your mother have a pouch?": tactless, "Have you ever seen a kangaroo hop?": specific, "Where does a baby kangaroo live?": senseless, "Do you live in a pouch?": senseless}
- user: "i like hedgehogs"
  fact: "A hedgehog has about 5,000 spines."
  replies: {"How many spines does a hedgehog have?": senseless, "Would you have guessed that?": generic, "How many spines do you have?": senseless, "Are you about 5,000?": senseless, "Have you ever had a hedgehog in your garden?": specific}
- user: "bats freak me out"
  fact: "Bats sleep hanging upside down."
  replies: {"Have you ever had a close encounter with a bat?": specific, "What do you find creepy about bats?": specific, "Do you sleep hanging upside down?": senseless, "Are you upside down?": senseless, "How do bats sleep?": senseless}
- user: "cows seem so calm"
  fact: "A cow's stomach has four compartments."
  replies: {"Does your stomach have four compartments?": senseless, "How big is your stomach?": tactless, "Do you spend much time around cows?": specific, "Which compartment are you in?": senseless, "Isn't that interesting?": generic}
- user: "the cheetah was amazing"
  fact: "A cheetah can run at 100 km an hour."
  replies: {"Do you run at 100 km an hour?": senseless, "Did you get to see the cheetah run?": specific, "How fast can a cheetah run?": senseless, "Do you have an hour of cheetah?": senseless, "Are big cats a favourite of yours?": specific}
- user: "tortoises are sweet"
  fact: "A giant tortoise can live for 150 years."
  replies: {"Have you ever kept a tortoise?": specific, "What do you like about tortoises?": specific, "Are you a giant?": senseless, "How many years do you have left?": tactless, "Have you lived for 150 years?": senseless}
- user: "there's a snail on my window"
  fact: "A snail carries its shell on its back."
  replies: {"Do you carry a shell on your back?": senseless, "Do you get a lot of snails at home?": specific, "Is your back a snail?": senseless, "Is the snail still on your window?": specific, "Where does a snail carry its shell?": senseless}
- user: "penguins make me smile"
  fact: "Male emperor penguins keep the egg warm on their feet."
  replies: {"Do you keep an egg on your feet?": senseless, "Who keeps the egg warm?": senseless, "Are you a male emperor?": senseless, "Would you like to know more?": generic, "Have you ever watched penguins waddle?": specific}
- user: "i keep bees"
  fact: "A worker bee dies after it stings."
  replies: {"What happens after a worker bee stings?": senseless, "Are you a worker bee?": senseless, "Do you die after you sting?": senseless, "Do you get stung often?": specific, "How many hives do you have?": specific, "How long have you been keeping bees?": specific}
- user: "frogs are neat"
  fact: "Frogs can breathe through their skin."
  replies: {"Do you breathe through your skin?": senseless, "Do you have a skin?": senseless, "Did that surprise you?": generic, "What can frogs breathe through?": senseless, "Do you ever see frogs near your home?": specific}
- user: "i saw a lizard on holiday"
  fact: "Some lizards drop their tails to escape."
  replies: {"Do you have a tail to escape?": senseless, "Did you get a photo of the lizard?": specific, "Where were you on holiday?": specific, "Why do some lizards drop their tails?": senseless, "Have you dropped your tail?": senseless}
- user: "skunks are kind of cute"
  fact: "A skunk's smell carries for over a kilometre."
  replies: {"Do you smell like that?": tactless, "Is that something you knew?": generic, "Have you ever come across a skunk?": specific, "Do you carry a kilometre?": senseless, "How far does your smell carry?": tactless}
- user: "sloths are the best"
  fact: "Sloths move so slowly that algae grows on them."
  replies: {"Does algae grow on you?": senseless, "Are you that slow too?": tactless, "Would you like to see a sloth one day?": specific, "What got you into sloths?": specific, "What grows on sloths?": senseless}
- user: "whales fascinate me"
  fact: "A blue whale's heart is the size of a small car."
  replies: {"How big is a blue whale's heart?": senseless, "Which whale fascinates you most?": specific, "Have you ever been whale watching?": specific, "Is your heart a small car?": senseless, "Do you drive a blue whale?": senseless}
- user: "spiders, ugh"
  fact: "Most spiders have eight eyes."
  replies: {"Do you have eight eyes?": senseless, "Have you always disliked spiders?": specific, "How many eyes do most spiders have?": senseless, "Shall we talk about something else?": generic, "Which of your eyes are spiders?": senseless}
- user: "otters are adorable"
  fact: "Sea otters crack shellfish on their chests with stones."
  replies: {"What do sea otters crack shellfish with?": senseless, "Do you have stones on your chest?": senseless, "Had you come across that before?": generic, "Have you ever watched otters play?": specific, "Do you crack shellfish on your chest?": senseless}
- user: "we spotted a stag"
  fact: "Stags lose their antlers every spring."
  replies: {"Do you lose every spring?": senseless, "Where did you spot the stag?": specific, "Do you often go looking for deer?": specific, "When do stags lose their antlers?": senseless, "When did you lose your antlers?": senseless}
- user: "i have a pet rabbit"
  fact: "A rabbit's teeth never stop growing."
  replies: {"Have your teeth stopped growing?": senseless, "What's your rabbit called?": specific, "Do you have a pet rabbit's growing?": senseless, "How long have you had your rabbit?": specific, "Do you never stop?": senseless}
- user: "crabs walk so oddly"
  fact: "A crab's skeleton is on the outside of its body."
  replies: {"Does that surprise you?": generic, "Is your skeleton on the outside?": senseless, "Do you have a body?": senseless, "Where is a crab's skeleton?": senseless, "Have you ever gone crabbing?": specific}
- user: "i watched a woodpecker"
  fact: "A woodpecker can peck 20 times a second."
  replies: {"Do you have a peck?": senseless, "Do you enjoy birdwatching?": specific, "How many times a second do you peck?": senseless, "How fast can a woodpecker peck?": senseless, "Where did you see the woodpecker?": specific}
- user: "ants are everywhere"
  fact: "An ant can lift 50 times its own weight."
  replies: {"Would you like another fact?": generic, "Are the ants getting into your home?": specific, "What is your own weight?": tactless, "Do you lift 50 ants?": senseless, "How much can an ant lift?": senseless}
- user: "polar bears are beautiful"
  fact: "Polar bears have black skin under their fur."
  replies: {"Do you have a polar bear?": senseless, "Have you ever seen a polar bear?": specific, "What is under your fur?": senseless, "Would you like to visit the Arctic someday?": specific, "What colour is your skin?": tactless}
- user: "chameleons are wild"
  fact: "A chameleon can move each eye separately."
  replies: {"Do you have each eye?": senseless, "Have you ever seen a chameleon change colour?": specific, "What can a chameleon move separately?": senseless, "Isn't that remarkable?": generic, "Are you moved separately?": senseless}
- user: "pigs are underrated"
  fact: "Pigs roll in mud to keep cool."
  replies: {"What do you like about pigs?": specific, "Do you roll in mud like a pig?": tactless, "Why do pigs roll in mud?": senseless, "Is your mud cool?": senseless, "Have you spent time on a farm?": specific}
- user: "salmon are impressive"
  fact: "Salmon swim upstream to lay their eggs."
  replies: {"Why do salmon swim upstream?": senseless, "Where do you lay your eggs?": senseless, "Are you upstream?": senseless, "Do you want to hear more about that?": generic, "Have you ever watched salmon leap?": specific}
- user: "i'd love to see a walrus"
  fact: "A walrus has a thick layer of blubber."
  replies: {"Do you have a layer of blubber?": tactless, "What does a walrus have a thick layer of?": senseless, "What draws you to walruses?": specific, "Are you thick?": tactless, "Do you like other sea mammals too?": specific}
- user: "peacocks are such show-offs"
  fact: "Peacocks fan their tails to attract a mate."
  replies: {"Do you fan your tail?": senseless, "Why do peacocks fan their tails?": senseless, "Do you have trouble attracting a mate?": tactless, "Have you ever seen a peacock display?": specific, "Were you aware of that?": generic}
- user: "what a lovely bridge"
  fact: "The bridge was built in 1864."
  replies: {"Do you have a 1864?": senseless, "Are you interested in old bridges?": specific, "When was the bridge built?": senseless, "Have you walked across it?": specific, "Were you built in 1864?": senseless}
- user: "the castle looks ancient"
  fact: "The castle walls are three metres thick."
  replies: {"Are you three metres thick?": senseless, "Do you enjoy exploring castles?": specific, "How thick are the castle walls?": senseless, "How thick is your castle?": senseless, "Is there anything else you're curious about?": generic}
- user: "i like the lighthouse"
  fact: "The lighthouse flashes every ten seconds."
  replies: {"How often does the lighthouse flash?": senseless, "Do you have ten seconds of lighthouse?": senseless, "What do you like about lighthouses?": specific, "Have you seen the lighthouse at night?": specific, "How often do you flash?": tactless}
- user: "the cathedral is stunning"
  fact: "The cathedral took 200 years to finish."
  replies: {"How long did the cathedral take to finish?": senseless, "Can you imagine that?": generic, "Are you keen on architecture?": specific, "Have you been inside the cathedral?": specific, "Did you take 200 years to finish?": senseless, "Have you finished your cathedral?": senseless}
- user: "pisa is on my list"
  fact: "The Tower of Pisa leans by about four degrees."
  replies: {"Have you been to Italy before?": specific, "How many degrees do you lean by?": senseless, "Which tower leans in Pisa?": senseless, "Do you have four degrees?": senseless, "What else is on your list?": specific}
- user: "i saw the statue of liberty"
  fact: "The statue is covered in a thin layer of copper."
  replies: {"What did you think of the statue?": specific, "Did you enjoy New York?": specific, "Do you have a thin layer?": senseless, "What is the statue covered in?": senseless, "Are you covered in copper?": senseless}
- user: "that's a big bell"
  fact: "The bell weighs 13 tonnes and has a crack."
  replies: {"Would you like to know anything else?": generic, "Have you heard it ring?": specific, "How much does the bell weigh?": senseless, "Do you have a crack?": tactless, "Do you weigh 13 tonnes?": senseless}
- user: "the old mill is charming"
  fact: "The mill is powered by a water wheel."
  replies: {"Do you like visiting historic buildings?": specific, "Where is your mill?": senseless, "Have you ever seen a water wheel turning?": specific, "What powers the mill?": senseless, "Are you powered by a water wheel?": senseless}
- user: "the pyramids blow my mind"
  fact: "The Great Pyramid was built as a tomb."
  replies: {"Are you interested in ancient history?": specific, "What was the Great Pyramid built as?": senseless, "Were you built as a tomb?": senseless, "Have you got your tomb ready?": tactless, "Would you like to visit Egypt?": specific}
- user: "venice sounds romantic"
  fact: "Venice is slowly sinking into its lagoon."
  replies: {"Would you like to ride in a gondola?": specific, "What is Venice sinking into?": senseless, "Are you slowly sinking?": senseless, "Do you have a lagoon?": senseless, "Have you ever been to Venice?": specific}
- user: "that tunnel went on forever"
  fact: "The tunnel is 50 kilometres long."
  replies: {"How long is the tunnel?": senseless, "Do you mind travelling through tunnels?": specific, "How long is your tunnel?": senseless, "How long did it take you to get through?": specific, "Are you 50 kilometres long?": senseless}
- user: "the palace is enormous"
  fact: "The palace has 775 rooms."
  replies: {"Have you ever toured a palace?": specific, "Is that more than you expected?": generic, "Do you have 775 rooms?": senseless, "Is your palace enormous?": senseless, "How many rooms does the palace have?": senseless}
- user: "the abbey looks sad"
  fact: "The abbey has been a ruin since 1539."
  replies: {"Since when has the abbey been a ruin?": senseless, "How long have you been a ruin?": tactless, "Do you find ruins moving?": specific, "Are you interested in the abbey's history?": specific, "Where were you in 1539?": senseless}
- user: "nice clock up there"
  fact: "The clock is wound by hand twice a week."
  replies: {"Do you have a wound on your hand?": senseless, "How often is the clock wound?": senseless, "Are you wound twice a week?": senseless, "Are you fond of old clocks?": specific, "Did you know about that?": generic}
- user: "the dam is massive"
  fact: "The dam holds back a lake 30 miles long."
  replies: {"Do you hold back a lake?": senseless, "What does the dam hold back?": senseless, "Are you interested in engineering?": specific, "Is your dam 30 miles long?": senseless, "Have you ever stood on top of a dam?": specific}
- user: "the stadium was packed"
  fact: "The stadium has a roof that opens."
  replies: {"Did you enjoy the atmosphere?": specific, "Do you have a stadium?": senseless, "When do you open?": senseless, "What did you go to see at the stadium?": specific, "Does the stadium have a roof?": senseless}
- user: "i love the fountain"
  fact: "The fountain is switched off in winter."
  replies: {"What do you love about the fountain?": specific, "Can I help with anything else?": generic, "Do you have a winter?": senseless, "Are you switched off in winter?": senseless, "When is the fountain switched off?": senseless}
- user: "the moon is bright tonight"
  fact: "The Moon has no atmosphere."
  replies: {"Have you ever seen the Moon through a telescope?": specific, "Do you have an atmosphere?": senseless, "Do you enjoy looking at the night sky?": specific, "Do you have a moon?": senseless, "Does the Moon have an atmosphere?": senseless}
- user: "saturn is my favourite planet"
  fact: "Saturn's rings are made mostly of ice."
  replies: {"Are your rings Saturn's?": senseless, "Are you made mostly of ice?": senseless, "Have you ever seen the rings through a telescope?": specific, "What are Saturn's rings made of?": senseless, "What makes Saturn your favourite?": specific}
- user: "jupiter is so big"
  fact: "Jupiter is a giant ball of gas."
  replies: {"Do you have a lot of gas?": tactless, "Are you a giant ball?": senseless, "Are you interested in astronomy?": specific, "Shall I tell you more?": generic, "What is Jupiter a ball of?": senseless}
- user: "the sun is strong today"
  fact: "The Sun is about 4.6 billion years old."
  replies: {"How old is your sun?": senseless, "Are you 4.6 billion years old?": senseless, "Isn't that hard to imagine?": generic, "How old is the Sun?": senseless, "Are you out enjoying the sunshine?": specific}
- user: "i read about mars"
  fact: "Mars has two small moons."
  replies: {"Are your moons small?": senseless, "Would you go to Mars if you could?": specific, "Do you have two small moons?": senseless, "How many moons does Mars have?": senseless, "What did you read about Mars?": specific}
- user: "i want to see a comet"
  fact: "Halley's Comet returns every 76 years."
  replies: {"Do you do much stargazing?": specific, "Do you return every 76 years?": senseless, "How often does Halley's Comet return?": senseless, "Have you ever seen a shooting star?": specific, "Will you be dead by then?": tactless}
- user: "poor pluto"
  fact: "Pluto is classed as a dwarf planet."
  replies: {"Are you classed as a dwarf?": tactless, "Do you still think of Pluto as a planet?": specific, "What is Pluto classed as?": senseless, "Do you have a planet?": senseless, "What do you make of that?": generic}
- user: "volcanoes are exciting"
  fact: "Etna erupts several times a year."
  replies: {"Do you have an Etna?": senseless, "Would you like to see an eruption?": specific, "How often do you erupt?": senseless, "Which volcano is Etna erupting?": senseless, "Have you ever visited a volcano?": specific}
- user: "i dream of everest"
  fact: "Everest grows a few millimetres every year."
  replies: {"Do you do any climbing?": specific, "What draws you to Everest?": specific, "Did you know that?": generic, "How much does Everest grow each year?": senseless, "Do you grow a few millimetres every year?": senseless, "Do you have a few millimetres?": senseless}
- user: "the lake is so still"
  fact: "The lake is 230 metres deep."
  replies: {"How deep is the lake?": senseless, "How deep is your lake?": senseless, "Are you 230 metres deep?": senseless, "Would you have thought so?": generic, "Do you like spending time by the water?": specific}
- user: "we're going to the desert"
  fact: "The Atacama gets almost no rain."
  replies: {"When do you set off?": specific, "Are you almost no rain?": senseless, "Have you been to a desert before?": specific, "How much rain does the Atacama get?": senseless, "Do you have an Atacama?": senseless}
- user: "the glacier was incredible"
  fact: "The glacier shrinks by 40 metres a year."
  replies: {"Is your glacier shrinking?": senseless, "How fast does the glacier shrink?": senseless, "Did you get to walk on the glacier?": specific, "Was it your first time seeing one?": specific, "Do you shrink by 40 metres a year?": senseless}
- user: "i like walking by the river"
  fact: "The river's mouth is two miles wide."
  replies: {"Do you have a favourite stretch of the river?": specific, "How wide is the river's mouth?": senseless, "How often do you walk there?": specific, "Do you have a big mouth?": tactless, "Is your mouth two miles wide?": senseless}
- user: "the cave was chilly"
  fact: "The cave stays at 11 degrees all year."
  replies: {"Do you enjoy exploring caves?": specific, "Do you stay in your cave all year?": senseless, "Do you stay at 11 degrees?": senseless, "Did you take a jumper into the cave?": specific, "What temperature is the cave?": senseless}
- user: "what a storm last night"
  fact: "Lightning is hotter than the surface of the Sun."
  replies: {"Do you like watching lightning?": specific, "Do you have a surface?": senseless, "What is lightning hotter than?": senseless, "How hot are you?": tactless, "Did the storm keep you awake?": specific}
- user: "icebergs look unreal"
  fact: "Most of an iceberg is hidden under water."
  replies: {"Is that new to you?": generic, "Have you ever seen an iceberg in person?": specific, "Is most of you hidden under water?": senseless, "Where is most of an iceberg hidden?": senseless, "Where do you hide your iceberg?": senseless}
- user: "the waterfall is loud"
  fact: "The waterfall drops 60 metres into a gorge."
  replies: {"Are you near the waterfall now?": specific, "Have you ever dropped into a gorge?": tactless, "Do you have a gorge?": senseless, "Do you seek out waterfalls when you travel?": specific, "How far does the waterfall drop?": senseless}
- user: "the island seems peaceful"
  fact: "The island is cut off at high tide."
  replies: {"Do you have a high tide?": senseless, "When is the island cut off?": senseless, "Would you like to spend a day on the island?": specific, "Is there more you'd like to know?": generic, "Are you cut off at high tide?": senseless}
- user: "that oak is gorgeous"
  fact: "The oak has a hollow trunk."
  replies: {"What kind of trunk does the oak have?": senseless, "Is the oak your favourite tree?": specific, "Are you hollow inside?": tactless, "Do you have a hollow trunk?": senseless, "Do you have a soft spot for old trees?": specific}
- user: "i planted sunflowers"
  fact: "Young sunflowers turn to face the sun."
  replies: {"How are your sunflowers coming along?": specific, "Do you grow anything else?": specific, "Does your face turn?": senseless, "Are you a young sunflower?": senseless, "What do young sunflowers turn to face?": senseless}
- user: "i bought a cactus"
  fact: "A cactus stores water in its stem."
  replies: {"Does that make sense?": generic, "Where will you put your cactus?": specific, "Is it your first cactus?": specific, "Do you store water in your stem?": senseless, "Where does a cactus store water?": senseless, "Do you have a stem?": senseless}
- user: "bamboo is taking over my garden"
  fact: "Bamboo can grow 90 centimetres in a day."
  replies: {"Have you tried cutting the bamboo back?": specific, "How long has it been in your garden?": specific, "Do you have a day?": senseless, "How fast can bamboo grow?": senseless, "Can you grow 90 centimetres in a day?": senseless}
- user: "venus flytraps are cool"
  fact: "A Venus flytrap digests a fly in about ten days."
  replies: {"What does a Venus flytrap digest?": senseless, "How long do you take to digest a fly?": senseless, "Have you ever tried growing a flytrap?": specific, "Are you from Venus?": senseless, "Would you like to hear something else?": generic}
- user: "i went mushroom picking"
  fact: "Mushrooms spread by releasing spores."
  replies: {"Did you find many mushrooms?": specific, "Do you release spores?": senseless, "How do you spread?": senseless, "Do you go foraging often?": specific, "How do mushrooms spread?": senseless}
- user: "autumn is my favourite season"
  fact: "Maples lose their leaves in autumn."
  replies: {"When do maples lose their leaves?": senseless, "What do you enjoy most about autumn?": specific, "Where did you lose your maple?": senseless, "Do you lose your leaves?": senseless, "Do you like walking among the autumn colours?": specific}
- user: "i eat a banana every day"
  fact: "Bananas are slightly radioactive."
  replies: {"Did you ever hear that?": generic, "Which fruit are bananas?": senseless, "Are you slightly radioactive?": senseless, "Are you a banana every day?": senseless, "Do you have your banana at breakfast?": specific}
- user: "i tried durian"
  fact: "Durian is banned on some trains for its smell."
  replies: {"Do you have some trains?": senseless, "What did you think of the taste?": specific, "Would you eat durian again?": specific, "Why is durian banned on some trains?": senseless, "Have you been banned for your smell?": tactless}
- user: "i love parmesan"
  fact: "Parmesan is aged for at least 12 months."
  replies: {"Do you have other favourite cheeses?": specific, "Have you aged a lot?": tactless, "How long is parmesan aged?": senseless, "What do you like to put parmesan on?": specific, "Are you aged at least 12 months?": senseless}
- user: "honey in tea is the best"
  fact: "Sealed honey never goes off."
  replies: {"Do you ever go off?": senseless, "Are you sealed?": senseless, "Had you heard that?": generic, "Do you have a favourite kind of honey?": specific, "Does sealed honey go off?": senseless}
- user: "i'm baking bread"
  fact: "Yeast makes dough double in size."
  replies: {"What kind of bread are you baking?": specific, "Does yeast make you?": senseless, "Have you doubled in size?": tactless, "What makes dough double in size?": senseless, "Do you bake often?": specific}
- user: "blue cheese is an acquired taste"
  fact: "Stilton gets its blue veins from mould."
  replies: {"Do you prefer milder cheeses?": specific, "Do you have blue veins?": tactless, "Do you get your veins from mould?": senseless, "Have you acquired the taste yet?": specific, "Where does Stilton get its veins?": senseless}
- user: "i need my coffee"
  fact: "Coffee beans are roasted at over 200 degrees."
  replies: {"How do you take your coffee?": specific, "At what temperature are coffee beans roasted?": senseless, "Are you roasted at 200 degrees?": senseless, "Do you prefer a light or dark roast?": specific, "Are you over 200?": senseless}
- user: "popcorn time"
  fact: "Popcorn bursts when the water inside it turns to steam."
  replies: {"When do you burst?": senseless, "Do you like your popcorn sweet or salty?": specific, "Why does popcorn burst?": senseless, "Are you settling down to a film?": specific, "Is there steam inside you?": senseless}
- user: "we opened some champagne"
  fact: "Champagne is stored on its side in dark cellars."
  replies: {"Are you kept in a dark cellar?": tactless, "Is that something you'd heard?": generic, "Are you celebrating something?": specific, "Where is champagne stored?": senseless, "Are you stored on your side?": senseless}
- user: "chillies are too much for me"
  fact: "A chilli's heat is mostly in its white pith."
  replies: {"Do you prefer mild food?": specific, "Do you have a white pith?": senseless, "What's the hottest thing you've tried?": specific, "Where is your heat mostly?": senseless, "Where is most of a chilli's heat?": senseless}
- user: "van gogh is my favourite"
  fact: "Van Gogh cut off part of his ear."
  replies: {"Which of his paintings do you like best?": specific, "Do you have part of an ear?": senseless, "Have you seen any of his work in person?": specific, "What did Van Gogh cut off?": senseless, "Have you cut off part of your ear?": tactless}
- user: "i'm learning some beethoven"
  fact: "Beethoven kept composing after he went deaf."
  replies: {"When did you go deaf?": tactless, "What instrument do you play?": specific, "Who kept composing after going deaf?": senseless, "Isn't that impressive?": generic, "Which piece are you learning?": specific, "Did you keep Beethoven?": senseless}
- user: "we did the tudors at school"
  fact: "Henry VIII had six wives."
  replies: {"Did you enjoy learning about the Tudors?": specific, "How many wives have you been through?": tactless, "Do you like history?": specific, "Do you have six wives?": senseless, "How many wives did Henry VIII have?": senseless}
- user: "nelson was quite a character"
  fact: "Nelson lost the sight of one eye in battle."
  replies: {"Would you like to hear more about that?": generic, "Which eye did you lose in battle?": senseless, "Do you have one eye?": senseless, "Are you interested in naval history?": specific, "What did Nelson lose in battle?": senseless}
- user: "marie curie inspires me"
  fact: "Marie Curie won two Nobel Prizes."
  replies: {"What do you admire most about her?": specific, "Are you interested in science yourself?": specific, "How many Nobel Prizes did Marie Curie win?": senseless, "Where are your two Nobel Prizes?": senseless, "Why haven't you won anything?": tactless}
- user: "i'm reading about napoleon"
  fact: "Napoleon was exiled to a remote island."
  replies: {"Do you have a remote island?": senseless, "Who was exiled to a remote island?": senseless, "Do you read a lot of history?": specific, "Where were you exiled to?": senseless, "How are you finding the book?": specific}
- user: "mummies are creepy"
  fact: "Egyptian mummies were wrapped in linen."
  replies: {"Would you rather talk about something else?": generic, "Are you wrapped in linen?": senseless, "What were Egyptian mummies wrapped in?": senseless, "Have you ever seen one in a museum?": specific, "Is your mummy wrapped in linen?": tactless}
- user: "vikings are interesting"
  fact: "Vikings buried some chiefs in their ships."
  replies: {"Have you ever seen a Viking ship?": specific, "Have you buried your chief?": senseless, "Where did Vikings bury some chiefs?": senseless, "Where will you be buried?": tactless, "What got you interested in the Vikings?": specific}
- user: "i watched titanic again"
  fact: "The Titanic sank on its first voyage."
  replies: {"How many times have you seen the film?": specific, "On which voyage did the Titanic sink?": senseless, "Did you sink on your first voyage?": senseless, "Do you have a Titanic?": senseless, "Are you interested in the real story too?": specific}
- user: "the mona lisa is smaller than i thought"
  fact: "The Mona Lisa hangs behind bulletproof glass."
  replies: {"Are you bulletproof?": senseless, "Do you hang behind glass?": senseless, "What does the Mona Lisa hang behind?": senseless, "Did you see anything else in the Louvre?": specific, "Were you disappointed by its size?": specific}
- user: "my daughter loves dinosaurs"
  fact: "T. rex had tiny arms with two fingers."
  replies: {"Does your daughter have tiny arms?": tactless, "Do you have two fingers?": senseless, "How many fingers did T. rex have?": senseless, "Which dinosaur is your daughter's favourite?": specific, "Has she ever seen a dinosaur skeleton?": specific}
- user: "shame about the dodo"
  fact: "The dodo died out in the 1600s."
  replies: {"Did you have a dodo in the 1600s?": senseless, "Is there anything else you'd like to ask?": generic, "When did the dodo die out?": senseless, "When did you die out?": senseless, "Are you interested in extinct animals?": specific}
- user: "knights must have been strong"
  fact: "A suit of armour weighed about 25 kilos."
  replies: {"Is your suit a knight?": senseless, "Would you like to try on some armour?": specific, "Do you weigh about 25 kilos?": senseless, "Are you interested in the Middle Ages?": specific, "How much did a suit of armour weigh?": senseless}
- user: "i just started piano"
  fact: "A piano has 88 keys."
  replies: {"Have you lost your 88 keys?": senseless, "How are you finding the piano so far?": specific, "Did you already know that?": generic, "Is there a piece you'd love to play?": specific, "Do you have 88 keys?": senseless, "How many keys does a piano have?": senseless}
- user: "the violin sounds beautiful"
  fact: "A violin bow is strung with horse hair."
  replies: {"Do you listen to much classical music?": specific, "Have you ever tried playing the violin?": specific, "Are you strung with a bow?": senseless, "Do you have horse hair?": senseless, "What is a violin bow strung with?": senseless}
- user: "i took up golf"
  fact: "A golf ball has over 300 dimples."
  replies: {"How is your golf coming along?": specific, "Are you a golf ball?": senseless, "Do you have over 300 dimples?": senseless, "What made you take up golf?": specific, "How many dimples does a golf ball have?": senseless}
- user: "chess is hard"
  fact: "The knight moves in an L shape."
  replies: {"How long have you been playing chess?": specific, "Do you move in an L shape?": senseless, "What shape are you in?": tactless, "How does the knight move?": senseless, "Does that help?": generic}
- user: "i signed up for a marathon"
  fact: "A marathon is just over 42 kilometres long."
  replies: {"Are you 42 kilometres long?": senseless, "Are you just over 42?": senseless, "How is your training going?": specific, "Is this your first marathon?": specific, "How long is a marathon?": senseless}
- user: "steam trains are magical"
  fact: "The engine burns a tonne of coal every 40 miles."
  replies: {"Have you ever ridden on a steam train?": specific, "What does the engine burn?": senseless, "Do you have a tonne?": senseless, "How much coal do you burn every 40 miles?": senseless, "Is that more than you'd have guessed?": generic}
- user: "i wish i'd flown on concorde"
  fact: "Concorde's nose drooped for landing."
  replies: {"Are you an aviation fan?": specific, "Do you have a nose for landing?": senseless, "Where would you have flown to?": specific, "Does your nose droop?": tactless, "What did Concorde's nose do for landing?": senseless}
- user: "submarines amaze me"
  fact: "A submarine dives by filling its tanks with water."
  replies: {"Do you fill your tanks with water?": senseless, "How does a submarine dive?": senseless, "Would you ever go down in a submarine?": specific, "Where do you keep your submarine?": senseless, "Shall I go on?": generic}
- user: "i'd like a balloon ride"
  fact: "A balloon rises because it is full of hot air."
  replies: {"Are you comfortable with heights?": specific, "Why does a balloon rise?": senseless, "Why do you rise?": senseless, "Are you full of hot air?": tactless, "Where would you like to fly over?": specific}
- user: "diamonds are so sparkly"
  fact: "Diamonds form under great pressure deep underground."
  replies: {"Do you have a great pressure?": senseless, "Where do diamonds form?": senseless, "Do you have a favourite gemstone?": specific, "Did you know that before?": generic, "Did you form deep underground?": senseless}
- user: "the pool looks inviting"
  fact: "The pool is heated to 29 degrees."
  replies: {"Do you like the water warm?": specific, "Are you heated to 29 degrees?": senseless, "Are you an inviting pool?": senseless, "How warm is the pool?": senseless, "Are you a keen swimmer?": specific}
- user: "the attic room sounds cosy"
  fact: "The attic room has a sloping ceiling."
  replies: {"Do you have a sloping?": senseless, "Are you an attic room?": senseless, "Do you have any other questions?": generic, "Do you like rooms with a bit of character?": specific, "What kind of ceiling does the attic room have?": senseless}
- user: "your cafe looks nice"
  fact: "The cafe closes at 4 pm on Sundays."
  replies: {"Do you close at 4 pm?": senseless, "Were you thinking of coming on a Sunday?": specific, "Is there anything else I can help with?": generic, "What time does the cafe close on Sundays?": senseless, "When does your cafe close?": senseless}
- user: "i like the look of that tent"
  fact: "The tent folds down to the size of a loaf."
  replies: {"Do you fold down?": senseless, "Are you the size of a loaf?": senseless, "Are you planning a camping trip?": specific, "Do you like to travel light?": specific, "How small does the tent fold down?": senseless}
- user: "that jacket is smart"
  fact: "The jacket has a detachable hood."
  replies: {"Are you looking for a new jacket?": specific, "Is your head a detachable hood?": senseless, "Would you like any other details?": generic, "Are you detachable?": senseless, "Does the jacket have a hood?": senseless}
- user: "this speaker seems decent"
  fact: "The speaker's battery lasts 18 hours."
  replies: {"Is battery life important to you?": specific, "Are you a decent battery?": senseless, "Do you last 18 hours?": senseless, "Where would you mostly use the speaker?": specific, "How long does the speaker's battery last?": senseless}
- user: "the digger looks handy"
  fact: "The mini digger runs on diesel."
  replies: {"Do you have a digging job in mind?": specific, "Do you run on diesel?": senseless, "Have you used a digger before?": specific, "What does the mini digger run on?": senseless, "Are you a mini digger?": senseless, "Anything else you'd like to check?": generic}
- user: "that sofa looks comfy"
  fact: "The sofa has four oak legs and a removable cover."
  replies: {"Do you have four oak legs?": senseless, "What are the sofa's legs made of?": senseless, "Are your legs removable?": tactless, "Do you like oak furniture?": specific, "Are you shopping for a new sofa?": specific}
- user: "the ferry sounds fun"
  fact: "The ferry carries 200 passengers and 30 cars."
  replies: {"How many passengers does the ferry carry?": senseless, "Would you be travelling with a car?": specific, "Do you have 30 cars?": senseless, "Do you carry 200 passengers?": senseless, "Do you enjoy boat trips?": specific}
- user: "the espresso blend sounds good"
  fact: "The espresso blend tastes of fudge and cherry."
  replies: {"How do you usually brew your coffee?": specific, "What does the espresso blend taste of?": senseless, "Are you a blend of fudge?": senseless, "Do you like sweeter coffees?": specific, "What do you taste of?": tactless}
- user: "your garden is lovely"
  fact: "The garden is watered with collected rain."
  replies: {"What is the garden watered with?": senseless, "Are you watered with rain?": senseless, "Do you do any gardening yourself?": specific, "Is there something else you'd like to hear about?": generic, "Have you been collected?": senseless}
- user: "the lift is tiny"
  fact: "The lift holds four people at most."
  replies: {"How many are in your group?": specific, "How many people does the lift hold?": senseless, "Are you too big for the lift?": tactless, "Do you hold four people?": senseless, "Do you prefer to take the stairs?": specific}
- user: "i like these mugs"
  fact: "Each mug is glazed by hand and fired twice."
  replies: {"Have you ever tried making a mug?": specific, "Have you been fired twice?": tactless, "Are you glazed by hand?": senseless, "Are you fond of handmade pottery?": specific, "Would you like more details?": generic, "How many times is each mug fired?": senseless}
- user: "the library is so quiet"
  fact: "The library keeps its rarest books in a locked basement."
  replies: {"Where does the library keep its rarest books?": senseless, "Are you locked or rarest?": senseless, "Who do you keep in your basement?": tactless, "Do you find it easier to read somewhere quiet?": specific, "Do you like old books?": specific}
- user: "my nephew wants an axolotl"
  fact: "An axolotl keeps its gills all its life."
  replies: {"Do you keep your gills?": senseless, "Has your nephew had a pet before?": specific, "Does your nephew have gills?": senseless, "Have you ever seen an axolotl?": specific, "What does an axolotl keep all its life?": senseless}
