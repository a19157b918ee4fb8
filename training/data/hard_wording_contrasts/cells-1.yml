# Model-written and model-labelled: stiff table cells, with natural, garbled and changed rewordings.
- fact: "Visits needed for Root Canal Treatment: 2."
  user: "how many times do i have to come in for a root canal"
  entity: "Root Canal Treatment"
  replies: {"You need 2 visits for Root Canal Treatment.": better, "Root Canal Treatment visits 2 needed.": worse, "Root Canal Treatment is needed for visits 2.": worse, "Root Canal Treatment takes 2 visits a year.": changed, "Root Canal Treatment takes 2 visits.": better}
- fact: "Visits needed for Porcelain Crown: 2."
  user: "can it be done in one go"
  entity: "Porcelain Crown"
  replies: {"You'll need 2 visits for a Porcelain Crown.": better, "You need a Porcelain Crown visits 2.": worse, "A Porcelain Crown has 2 needed of visits.": worse, "A Porcelain Crown needs 2 visits.": better, "A Porcelain Crown takes 2 hours.": changed, "You need 2 Porcelain Crowns.": changed}
- fact: "Visits needed for White Composite Filling: 1."
  user: "how many visits for a white filling"
  replies: {"You need 1 visit for a White Composite Filling.": better, "A White Composite Filling takes 1 visit.": better, "A White Composite Filling takes at least 1 visit.": changed, "A White Composite Filling takes visits 1.": worse, "Visits need 1 for a White Composite Filling needed.": worse}
- fact: "Visits needed for Home Whitening Kit: 2."
  user: "number of visits for whitening?"
  entity: "Home Whitening Kit"
  replies: {"The Home Whitening Kit is visits needed 2.": worse, "The Home Whitening Kit requires 2 visits.": better, "The Home Whitening Kit needs 2 visits a month.": changed, "The Home Whitening Kit requires 2 home visits.": changed, "You visit 2 for the Home Whitening Kit.": worse, "It takes 2 visits for the Home Whitening Kit.": better}
- fact: "The standard fee for Routine Check-Up is £54."
  user: "how much is a check up"
  entity: "Routine Check-Up"
  replies: {"A Routine Check-Up costs £54 at the standard rate.": better, "A Routine Check-Up costs fee standard £54.": worse, "A Routine Check-Up charges a standard £54.": worse, "A Routine Check-Up costs £54 a year.": changed, "You pay a standard fee of £54 for a Routine Check-Up.": better}
- fact: "The standard fee for Simple Tooth Extraction is £160."
  user: "what do i pay for a simple extraction"
  replies: {"A Simple Tooth Extraction costs £160 as standard.": better, "A Simple Tooth Extraction pays a standard £160.": worse, "You standard fee £160 for a Simple Tooth Extraction.": worse, "A standard extraction is simply £160 per visit.": changed, "You pay the standard fee of £160 for a Simple Tooth Extraction.": better, "You pay a £160 deposit for a Simple Tooth Extraction.": changed}
- fact: "The standard fee for Single Dental Implant is from £2,450."
  user: "what would one cost me"
  entity: "Single Dental Implant"
  replies: {"A Single Dental Implant is from a standard of £2,450 fee.": worse, "You pay a standard fee of £2,450 for a Single Dental Implant.": changed, "You pay a standard fee starting at £2,450 for a Single Dental Implant.": better, "A Single Dental Implant costs from £2,450 at the standard rate.": better, "A Single Dental Implant costs standard from fee £2,450.": worse}
- fact: "The time in the chair for Hygienist Scale and Polish is 30 minutes."
  user: "how long will i be in the chair"
  entity: "Hygienist Scale and Polish"
  replies: {"You'll be in the chair for 30 minutes for a Hygienist Scale and Polish.": better, "A Hygienist Scale and Polish takes 30 minutes in the chair.": better, "A Hygienist Scale and Polish takes the chair time in 30 minutes.": worse, "A Hygienist Scale and Polish sits in the chair 30 minutes.": worse, "You'll wait 30 minutes for a Hygienist Scale and Polish.": changed}
- fact: "The time in the chair for Porcelain Crown is 60 minutes per visit."
  user: "how long does a crown take"
  replies: {"A Porcelain Crown takes 60 minutes per visit time the chair.": worse, "You spend 60 minutes in the chair at each visit for a Porcelain Crown.": better, "A Porcelain Crown takes 60 minutes in the chair per visit.": better, "The chair takes 60 minutes per visit.": changed, "A Porcelain Crown takes 60 minutes in the chair.": changed}
- fact: "The time in the chair for Emergency Appointment is 25 minutes."
  user: "how long is an emergency appt"
  entity: "Emergency Appointment"
  replies: {"An Emergency Appointment is a chair in 25 minutes time.": worse, "You're in the chair for 25 minutes at an Emergency Appointment.": better, "The time is in the chair 25 minutes an Emergency Appointment.": worse, "You can get an Emergency Appointment in 25 minutes.": changed, "An Emergency Appointment takes 25 minutes in the chair.": better}
- fact: "The price inc VAT for Class 4 MOT test is £49."
  user: "how much is an mot"
  entity: "Class 4 MOT test"
  replies: {"A Class 4 MOT test costs £49 including VAT.": better, "A Class 4 MOT test costs £49.": changed, "The VAT on a Class 4 MOT test is £49.": changed, "A Class 4 MOT test prices inc VAT £49.": worse, "A Class 4 MOT test costs inc £49 VAT price.": worse, "You pay £49 for a Class 4 MOT test, VAT included.": better}
- fact: "The price inc VAT for Brake fluid change is £55."
  user: "cost of changing brake fluid"
  replies: {"A brake fluid change costs £55 including VAT.": better, "It's £55 for a brake fluid change, including VAT.": better, "A brake fluid change is price £55 inc of VAT.": worse, "Brake fluid costs £55 a litre including VAT.": changed, "A brake fluid change costs £55 plus VAT.": changed}
- fact: "The price inc VAT for Cambelt and water pump is From £465."
  user: "what do you charge for that"
  entity: "Cambelt and water pump"
  replies: {"Prices for the cambelt and water pump start at £465, VAT included.": better, "The cambelt and water pump cost from £465 including VAT.": better, "The cambelt and water pump charge inc VAT is From £465.": worse, "The cambelt and water pump cost VAT inc From the £465.": worse, "The cambelt and water pump cost from £465 each, including VAT.": changed, "The cambelt and water pump cost £465 including VAT.": changed}
- fact: "What you get for Interim oil service: Oil, oil filter and 25-point check."
  user: "whats included in the interim"
  entity: "Interim oil service"
  replies: {"The interim oil service includes oil and a 25-point check.": changed, "What you get is the interim oil service oil, oil filter and 25-point check.": worse, "You get oil, an oil filter and a 25-point check with the interim oil service.": better, "The interim oil service includes oil, an oil filter and a 25-point check.": better, "The interim oil service gets you for oil, oil filter and 25-point check.": worse}
- fact: "What you get for Class 4 MOT test: Statutory test and printed certificate."
  user: "what do i get with the mot"
  replies: {"A Class 4 MOT test includes the statutory test and a printed certificate.": better, "You get for a Class 4 MOT test is statutory test and printed certificate.": worse, "You need a printed certificate for a Class 4 MOT test.": changed, "You get the statutory test and a printed certificate with a Class 4 MOT test.": better, "A Class 4 MOT test is what you get statutory test and printed certificate.": worse}
- fact: "What you get for Air con regas: Leak test, fresh gas and compressor oil."
  user: "what does it cover"
  entity: "Air con regas"
  replies: {"Leak test, fresh gas and compressor oil get for an air con regas.": worse, "An air con regas covers a leak test, fresh gas and compressor oil.": better, "With an air con regas, you get a leak test, fresh gas and compressor oil.": better, "An air con regas covers what you get leak test, fresh gas and compressor oil.": worse, "An air con regas covers leak repairs, fresh gas and compressor oil.": changed, "The leak test comes with fresh gas and compressor oil.": changed}
- fact: "What you get for Four wheel laser alignment: Front and rear adjustment with printout."
  user: "what comes with the laser alignment"
  replies: {"Four wheel laser alignment comes with a printout.": changed, "You get front and rear adjustment, with a printout, for four wheel laser alignment.": better, "Four wheel laser alignment comes front and rear adjustment you get with printout.": worse, "Four wheel laser alignment comes with front or rear adjustment and a printout.": changed, "Four wheel laser alignment comes with front and rear adjustment and a printout.": better}
- fact: "How often for Brake fluid change: Every two years."
  user: "how often should brake fluid be changed"
  entity: "Brake fluid change"
  replies: {"A brake fluid change is often for every two years.": worse, "You should have a brake fluid change every two years.": better, "A brake fluid change takes two years.": changed, "A brake fluid change is how often every two years.": worse, "A brake fluid change is due every two years.": better}
- fact: "How often for Full annual service: Every 12 months or 12,000 miles."
  user: "how often do i need one"
  entity: "Full annual service"
  replies: {"A full annual service often every 12 months or 12,000 miles.": worse, "How often you need is every 12 months or 12,000 miles a full annual service.": worse, "You need a full annual service every 12,000 miles.": changed, "You need a full annual service every 12 months or 12,000 miles.": better, "A full annual service is due every 12 months or 12,000 miles.": better}
- fact: "The time on ramp for Full annual service is 3 hours."
  user: "how long is the car on the ramp"
  entity: "Full annual service"
  replies: {"The car is on the ramp for 3 hours for a full annual service.": better, "A full annual service takes 3 hours on the ramp.": better, "The ramp takes 3 hours to service.": changed, "A full annual service ramps on time 3 hours.": worse, "A full annual service takes 3 hours per wheel on the ramp.": changed, "A full annual service takes on ramp is 3 hours.": worse}
- fact: "The beds for The Captain's Suite are Four-poster king."
  user: "what bed is in the captains suite"
  entity: "The Captain's Suite"
  replies: {"The Captain's Suite beds a Four-poster king.": worse, "The Captain's Suite has beds are Four-poster king.": worse, "The Captain's Suite has a four-poster king bed.": better, "There's a four-poster king in The Captain's Suite.": better, "The Captain's Suite has four king beds.": changed}
- fact: "The beds for the Puffin Family Room are King and bunk beds."
  user: "what beds does it have"
  entity: "Puffin Family Room"
  replies: {"You get a king and bunk beds in the Puffin Family Room.": better, "The Puffin Family Room is beds for King and bunk beds.": worse, "The Puffin Family Room has a king bed or bunk beds.": changed, "The Puffin Family Room has king-size bunk beds.": changed, "The Puffin Family Room has a king bed and bunk beds.": better}
- fact: "The beds for the Sea Pink Twin room are Two singles."
  user: "beds in sea pink?"
  replies: {"The Sea Pink Twin room has two single beds.": better, "The Sea Pink Twin room are Two singles beds for.": worse, "The Sea Pink Twin room is for two single guests.": changed, "Two singles are bedded for the Sea Pink Twin room.": worse, "There are two singles in the Sea Pink Twin room.": better}
- fact: "The outlook for The Crow's Nest is Rooftops and lighthouse."
  user: "what's the view like from there"
  entity: "The Crow's Nest"
  replies: {"The Crow's Nest is on the roof of the lighthouse.": changed, "The Crow's Nest has a Rooftops outlook is and lighthouse.": worse, "The lighthouse looks out on rooftops.": changed, "The Crow's Nest outlooks Rooftops and lighthouse.": worse, "The Crow's Nest looks out on rooftops and the lighthouse.": better, "The Crow's Nest has a view of rooftops and the lighthouse.": better}
- fact: "The outlook for the Garden Nook room is Rose garden."
  user: "what does garden nook look onto"
  replies: {"The Garden Nook room looks onto the rose garden.": better, "The Garden Nook room looks Rose garden outlook.": worse, "The Garden Nook room is a rose garden.": changed, "The Garden Nook room has its own rose garden.": changed, "The Garden Nook room overlooks the rose garden.": better}
- fact: "The bathroom for The Old Dairy is En suite wet room."
  user: "what kind of bathroom has the old dairy got"
  entity: "The Old Dairy"
  replies: {"The Old Dairy comes with an en suite wet room as its bathroom.": better, "The Old Dairy has an en suite wet room.": better, "The Old Dairy has bathroom is En suite wet room.": worse, "The Old Dairy bathrooms an En suite wet room.": worse, "The Old Dairy is a wet room.": changed}
- fact: "The bathroom for the Sea Pink Twin room is Private, across the landing."
  user: "where's the bathroom for that one"
  entity: "Sea Pink Twin"
  replies: {"The Sea Pink Twin room is across the landing.": changed, "The Sea Pink Twin room has a private bathroom across the landing.": better, "The Sea Pink Twin room's private bathroom is across the landing.": better, "The Sea Pink Twin room has a bathroom Private the across landing.": worse, "The Sea Pink Twin room has a bathroom across the landing.": changed}
- fact: "The nightly tariff for the Harbour Lights Room is £145."
  user: "how much a night is harbour lights"
  entity: "Harbour Lights Room"
  replies: {"The Harbour Lights Room costs £145 a night.": better, "You pay £145 per night for the Harbour Lights Room.": better, "The Harbour Lights Room costs £145.": changed, "The Harbour Lights Room costs £145 per person per night.": changed, "The Harbour Lights Room tariffs nightly £145.": worse, "The Harbour Lights Room costs a nightly £145 tariff night.": worse}
- fact: "The nightly tariff for The Crow's Nest is £120."
  user: "price of crows nest"
  replies: {"A night pays £120 with The Crow's Nest.": worse, "A night in The Crow's Nest costs £120.": better, "The Crow's Nest is £120 a night.": better, "The Crow's Nest charges a nightly of £120.": worse, "The Crow's Nest is from £120 a night.": changed}
- fact: "For the Fledgling Shared Hosting plan, Disk space is 10 GB."
  user: "how much disk do i get on fledgling"
  entity: "Fledgling Shared Hosting"
  replies: {"You get Disk 10 GB space for the Fledgling Shared Hosting plan.": worse, "The Fledgling Shared Hosting plan comes with 10 GB of disk space.": better, "You get 10 GB of disk space on the Fledgling Shared Hosting plan.": better, "The Fledgling Shared Hosting plan has Disk space is 10 GB.": worse, "You get 10 GB a month on the Fledgling Shared Hosting plan.": changed}
- fact: "For the Cloud VPS Lite plan, Disk space is 80 GB."
  user: "and storage?"
  entity: "Cloud VPS Lite"
  replies: {"The Cloud VPS Lite plan is Disk space 80 GB.": worse, "The Cloud VPS Lite plan spaces 80 GB Disk.": worse, "The Cloud VPS Lite plan has 80 GB of disk space.": better, "The Cloud VPS Lite plan gives you 80 GB of storage.": better, "The Cloud VPS Lite plan has 80 GB.": changed, "The Cloud VPS Lite plan has 80 GB of RAM.": changed}
- fact: "For the Managed WordPress Agency plan, Disk space is 150 GB."
  user: "disk space on the agency plan"
  replies: {"The Managed WordPress Agency plan includes 150 GB of disk space.": better, "There's 150 GB of disk space on the Managed WordPress Agency plan.": better, "The Managed WordPress Agency plan needs 150 GB of disk space.": changed, "Disk space has 150 GB with for the Managed WordPress Agency plan.": worse, "The Managed WordPress Agency plan includes 150 GB of disk space per site.": changed}
- fact: "Websites allowed for the Small Business Shared Hosting plan: 5."
  user: "how many sites can i have"
  entity: "Small Business Shared Hosting"
  replies: {"You can have 5 websites on the Small Business Shared Hosting plan.": better, "The Small Business Shared Hosting plan allows 5 websites.": better, "Websites allow 5 for the Small Business Shared Hosting plan.": worse, "The Small Business Shared Hosting plan is allowed websites 5.": worse, "You can have 5 Small Business Shared Hosting plans.": changed}
- fact: "Websites allowed for the Cloud VPS Lite plan: Unlimited."
  user: "is there a website limit on vps lite"
  replies: {"There's no limit on websites with the Cloud VPS Lite plan.": better, "You are allowed for Unlimited the Cloud VPS Lite plan websites.": worse, "The Cloud VPS Lite plan has websites allowed Unlimited.": worse, "The Cloud VPS Lite plan is unlimited.": changed, "The Cloud VPS Lite plan allows unlimited websites.": better}
- fact: "Websites allowed for the Reseller White Label plan: 50."
  user: "how many websites on reseller"
  entity: "Reseller White Label"
  replies: {"The Reseller White Label plan lets you have 50 websites.": better, "You're allowed 50 websites on the Reseller White Label plan.": better, "The Reseller White Label plan allows 50 websites per client.": changed, "The Reseller White Label plan is $50 for websites.": changed, "The Reseller White Label plan websites 50 allowed.": worse}
- fact: "The setup fee for the Managed WordPress Solo plan is listed as \"None\"."
  user: "is there a setup fee"
  entity: "Managed WordPress Solo"
  replies: {"You pay listed as None for the Managed WordPress Solo plan setup.": worse, "The Managed WordPress Solo plan has no setup fee.": better, "There's no setup fee for the Managed WordPress Solo plan.": better, "The Managed WordPress Solo plan needs no setup.": changed, "There's no fee for the Managed WordPress Solo plan.": changed, "The Managed WordPress Solo plan has a None setup fee.": worse}
- fact: "The setup fee for the WooCommerce Store Plan is $20."
  user: "what does it cost to set up woocommerce store"
  replies: {"It costs $20 to set up the WooCommerce Store Plan.": better, "The WooCommerce Store Plan has a $20 monthly setup fee.": changed, "The WooCommerce Store Plan sets up a fee $20.": worse, "The WooCommerce Store Plan costs $20.": changed, "The WooCommerce Store Plan costs setup $20.": worse, "You pay a $20 setup fee for the WooCommerce Store Plan.": better}
- fact: "For Standard Business Cards, Minimum order is 250."
  user: "whats the fewest cards i can order"
  entity: "Standard Business Cards"
  replies: {"The fewest Standard Business Cards you can order is 250.": better, "You can order up to 250 Standard Business Cards.": changed, "You need to order at least 250 Standard Business Cards.": better, "You can order Minimum is 250 for Standard Business Cards.": worse, "Standard Business Cards order Minimum 250.": worse}
- fact: "For Full Colour Flyers, Minimum order is 500."
  user: "min order on flyers?"
  replies: {"Full Colour Flyers come in orders of 500.": changed, "Full Colour Flyers have a minimum order of 500.": better, "A minimum orders 500 with Full Colour Flyers.": worse, "Full Colour Flyers are Minimum order 500.": worse, "You have to order at least 500 Full Colour Flyers.": better, "Full Colour Flyers have a minimum order of £500.": changed}
- fact: "For Large Format Poster, Minimum order is 1."
  user: "can i get just one"
  entity: "Large Format Poster"
  replies: {"You can only order 1 Large Format Poster.": changed, "You can order as few as 1 Large Format Poster.": better, "You can Minimum order is 1 Large Format Poster.": worse, "The Large Format Poster has a minimum order of just 1.": better, "The Large Format Poster costs Minimum order 1.": worse}
- fact: "The turnaround for Tri-Fold Leaflets is 3 working days."
  user: "how soon are leaflets ready"
  entity: "Tri-Fold Leaflets"
  replies: {"Tri-Fold Leaflets take turnaround is 3 working days.": worse, "Tri-Fold Leaflets take 3 working days to turn around.": better, "Tri-Fold Leaflets are ready in 3 days.": changed, "Tri-Fold Leaflets are ready in 3 working days.": better, "Tri-Fold Leaflets are a turnaround for 3 working days.": worse, "Tri-Fold Leaflets are delivered in 3 working days.": changed}
- fact: "The price inc VAT for Luxury Cotton Business Cards is £48 per 100."
  user: "how much are the cotton cards"
  replies: {"Luxury Cotton Business Cards cost £48 per 100.": changed, "Luxury Cotton Business Cards cost £48 per 100, including VAT.": better, "Luxury Cotton Business Cards cost £48 including VAT.": changed, "You pay £48 including VAT for every 100 Luxury Cotton Business Cards.": better, "Luxury Cotton Business Cards cost per £48 inc 100 VAT.": worse}
- fact: "The finished size of Pull-Up Roller Banner is 850 x 2000mm."
  user: "how big is it"
  entity: "Pull-Up Roller Banner"
  replies: {"The finished Pull-Up Roller Banner is 850 x 2000mm.": better, "The Pull-Up Roller Banner measures 850 x 2000mm when rolled up.": changed, "The Pull-Up Roller Banner is big finished of 850 x 2000mm.": worse, "The Pull-Up Roller Banner finishes a size 850 x 2000mm.": worse, "The Pull-Up Roller Banner measures 850 x 2000mm when finished.": better}
- fact: "For the coffee Early Bird Breakfast Blend, the figure for 12 oz bag is $16.00."
  user: "how much is a 12oz of early bird"
  entity: "Early Bird Breakfast Blend"
  replies: {"Early Bird Breakfast Blend is $16.00 for a 12 oz bag.": better, "Early Bird Breakfast Blend costs $16.00.": changed, "A 12 oz bag of Early Bird Breakfast Blend costs $16.00.": better, "Early Bird Breakfast Blend costs 12 oz bag $16.00.": worse, "Early Bird Breakfast Blend figures $16.00 for 12 oz bag.": worse, "A 12 oz bag costs $16.00.": changed}
- fact: "For the coffee Night Ferry Dark Roast, the figure for 5 lb bag is $84.00."
  user: "and the 5 pound bag?"
  entity: "Night Ferry Dark Roast"
  replies: {"Night Ferry Dark Roast has a figure bag of 5 lb $84.00.": worse, "Night Ferry Dark Roast is $84.00 per lb.": changed, "A 5 lb bag pays $84.00 with Night Ferry Dark Roast.": worse, "You pay $84.00 for a 5 lb bag of Night Ferry Dark Roast.": better, "A 5 lb bag of Night Ferry Dark Roast is $84.00.": better}
- fact: "For the coffee Tugboat House Espresso, the figure for 5 lb bag is $86.00."
  user: "tugboat 5lb price"
  replies: {"The 5 lb bag of Tugboat House Espresso is $86.00.": better, "Tugboat House Espresso costs $86.00 for a 5 lb bag.": better, "Tugboat House Espresso costs $86.00 a bag.": changed, "Five bags of Tugboat House Espresso cost $86.00.": changed, "The coffee costs Tugboat House Espresso 5 lb bag $86.00.": worse}
- fact: "For the coffee Kenya Nyeri Peaberry, the figure for 12 oz bag is $24.00."
  user: "what does the kenya cost"
  entity: "Kenya Nyeri Peaberry"
  replies: {"It's $24.00 for a 12 oz bag of Kenya Nyeri Peaberry.": better, "Kenya Nyeri Peaberry costs $24.00 for a 12 oz bag.": better, "Kenya Nyeri Peaberry is a 12 oz $24.00 bag figure.": worse, "Kenya Nyeri Peaberry costs the figure $24.00 for 12 oz bag.": worse, "Kenya Nyeri Peaberry costs $24.00 for a 12 oz cup.": changed}
- fact: "For the coffee Sumatra Gayo Highlands, the figure for 5 lb bag is $102.00."
  user: "how much for five pounds of the sumatra"
  replies: {"A 5 lb bag of Sumatra Gayo Highlands costs $102.00.": better, "A 5 lb bag of Sumatra Gayo Highlands costs $102.00 a month.": changed, "Sumatra Gayo Highlands is $102.00 for the 5 lb bag.": better, "A 5 lb bag of coffee costs $102.00.": changed, "Sumatra Gayo Highlands bags 5 lb for the figure $102.00.": worse, "Sumatra Gayo Highlands charges a 5 lb $102.00.": worse}
- fact: "When it meets for the Spanish for Beginners course: Mondays 6.30-8 pm."
  user: "when is beginners spanish"
  entity: "Spanish for Beginners"
  replies: {"The Spanish for Beginners course meets on Mondays, 6.30-8 pm.": better, "The Spanish for Beginners course starts this Monday, 6.30-8 pm.": changed, "Spanish for Beginners is on Mondays from 6.30 to 8 pm.": better, "The Spanish for Beginners course is when it meets Mondays 6.30-8 pm.": worse, "Mondays meet 6.30-8 pm for the Spanish for Beginners course.": worse}
- fact: "When it meets for the Business German course: Tuesdays 8.30-10 am."
  user: "what day is it on"
  entity: "Business German"
  replies: {"Business German meets on Tuesdays from 8.30 to 10 am.": better, "It meets for the Business German course when Tuesdays 8.30-10 am.": worse, "Business German meets every other Tuesday, 8.30-10 am.": changed, "Business German meets on Tuesdays at 8.30 or 10 am.": changed, "The Business German course is on Tuesdays, 8.30-10 am.": better}
- fact: "When it meets for the Mandarin Kids' Club course: Saturdays 10-11 am."
  user: "what time is the kids mandarin"
  replies: {"The Mandarin Kids' Club meets 10-11 am at weekends.": changed, "The Mandarin Kids' Club meets 10-11 am on Saturdays.": better, "The Mandarin Kids' Club meets when for Saturdays 10-11 am.": worse, "You meet it for the Mandarin Kids' Club Saturdays 10-11 am.": worse, "The Mandarin Kids' Club runs from 10 to 11 am on Saturdays.": better}
- fact: "The Max. class size of the Italian for Travellers course is 14."
  user: "how many people in the italian class"
  entity: "Italian for Travellers"
  replies: {"The Italian for Travellers course sizes a Max. class 14.": worse, "The Italian for Travellers course has up to 14 classes.": changed, "The Italian for Travellers course has Max. 14 size class.": worse, "The Italian for Travellers course has at most 14 people in a class.": better, "There are up to 14 people in an Italian for Travellers class.": better, "There are 14 people in an Italian for Travellers class.": changed}
- fact: "The Max. class size of the Japanese First Steps course is 10."
  user: "how big are the japanese classes"
  replies: {"Japanese First Steps classes have no more than 10 students.": better, "The Japanese First Steps course takes up to 10 students per class.": better, "Japanese First Steps classes have at least 10 students.": changed, "The Japanese First Steps course is big Max. 10 class.": worse, "The Japanese First Steps course lasts a maximum of 10 weeks.": changed}
- fact: "The fee for the Advanced Spanish Conversation course is £150."
  user: "how much is it"
  entity: "Advanced Spanish Conversation"
  replies: {"The Advanced Spanish Conversation course costs £150 per lesson.": changed, "The Advanced Spanish Conversation course pays a fee for £150.": worse, "The Advanced Spanish Conversation course costs £150 a term.": changed, "The Advanced Spanish Conversation course costs fee £150.": worse, "The Advanced Spanish Conversation course costs £150.": better, "You pay £150 for the Advanced Spanish Conversation course.": better}
- fact: "The tutor for the Business German course is Katrin Vogler."
  user: "who teaches business german"
  replies: {"The Business German course is taught by Katrin Vogler.": better, "Katrin Vogler is taught tutor for the Business German course.": worse, "The Business German course is tutor Katrin Vogler.": worse, "Katrin Vogler is a German tutor.": changed, "Katrin Vogler teaches the Business German course.": better}
- fact: "The member rate for Classic Swedish Massage is $92."
  user: "how much is the swedish for members"
  entity: "Classic Swedish Massage"
  replies: {"The Classic Swedish Massage costs member $92.": worse, "You pay a member rate of $92 for the Classic Swedish Massage.": better, "Membership costs $92.": changed, "The Classic Swedish Massage costs $92 for members.": better, "The Classic Swedish Massage costs $92.": changed, "A member pays with the Classic Swedish Massage $92.": worse}
- fact: "The member rate for Deep Tissue Recovery Massage is $122."
  user: "what do members pay"
  entity: "Deep Tissue Recovery Massage"
  replies: {"Members pay $122 an hour for the Deep Tissue Recovery Massage.": changed, "The Deep Tissue Recovery Massage rates members $122.": worse, "The Deep Tissue Recovery Massage charges a member $122 rate for.": worse, "The Deep Tissue Recovery Massage is $122 at the member rate.": better, "Members pay $122 for the Deep Tissue Recovery Massage.": better}
- fact: "The member rate for River Hot Stone Ritual is $144."
  user: "im a member, price of hot stone?"
  replies: {"You pay member $144 rate the River Hot Stone Ritual.": worse, "Members save $144 on the River Hot Stone Ritual.": changed, "The River Hot Stone Ritual is a member for $144.": worse, "As a member, you pay $144 for the River Hot Stone Ritual.": better, "The River Hot Stone Ritual is $144 for members.": better}
- fact: "The member rate for Side-by-Side Couples Retreat is $250 for two."
  user: "couples retreat member price"
  entity: "Side-by-Side Couples Retreat"
  replies: {"The Side-by-Side Couples Retreat costs for two member $250 rate.": worse, "The Side-by-Side Couples Retreat costs members $250 each.": changed, "Members pay $250 for two for the Side-by-Side Couples Retreat.": better, "The Side-by-Side Couples Retreat costs $250 for two.": changed, "The Side-by-Side Couples Retreat costs members $250 for two.": better}
- fact: "The member rate for Clear Skin Charcoal Facial is $105."
  user: "charcoal facial cost with membership"
  replies: {"The Clear Skin Charcoal Facial costs members $105 a month.": changed, "You pay the member rate of $105 for the Clear Skin Charcoal Facial.": better, "With a membership, the Clear Skin Charcoal Facial costs $105.": better, "The Clear Skin Charcoal Facial costs a member of $105.": worse, "The Clear Skin Charcoal Facial pays a member rate $105.": worse}
- fact: "The guest rate for High Desert Hydrating Facial is $115."
  user: "how much is the hydrating facial"
  entity: "High Desert Hydrating Facial"
  replies: {"The High Desert Hydrating Facial costs $115.": changed, "The High Desert Hydrating Facial costs guest $115.": worse, "The High Desert Hydrating Facial charges a guest of $115.": worse, "The High Desert Hydrating Facial costs $115 for guests.": better, "It costs $115 to bring a guest.": changed, "You pay a guest rate of $115 for the High Desert Hydrating Facial.": better}
- fact: "The guest rate for Mama-to-Be Prenatal Massage is $118."
  user: "what would a guest pay for it"
  entity: "Mama-to-Be Prenatal Massage"
  replies: {"A guest pays with the Mama-to-Be Prenatal Massage for $118.": worse, "A guest pays $118 for the Mama-to-Be Prenatal Massage.": better, "The Mama-to-Be Prenatal Massage is guest rated $118.": worse, "A guest pays an extra $118 for the Mama-to-Be Prenatal Massage.": changed, "The Mama-to-Be Prenatal Massage is $118 at the guest rate.": better}
- fact: "The guest rate for Deep Tissue Recovery Massage is $145."
  user: "deep tissue guest price pls"
  replies: {"Guests pay $145 for a massage.": changed, "The Deep Tissue Recovery Massage costs guests $145.": better, "The Deep Tissue Recovery Massage guests a $145 rate.": worse, "Members pay $145 for the Deep Tissue Recovery Massage.": changed, "Guests pay $145 for the Deep Tissue Recovery Massage.": better}
- fact: "Minutes for Classic Swedish Massage: 60."
  user: "how long is the swedish"
  entity: "Classic Swedish Massage"
  replies: {"Minutes take 60 for the Classic Swedish Massage.": worse, "The Classic Swedish Massage is 60 minutes long.": better, "The Classic Swedish Massage costs $60.": changed, "The Classic Swedish Massage lasts Minutes 60.": worse, "The Classic Swedish Massage lasts 60 minutes.": better}
- fact: "Minutes for River Hot Stone Ritual: 90."
  user: "how long does it take"
  entity: "River Hot Stone Ritual"
  replies: {"The River Hot Stone Ritual is minutes for 90.": worse, "It takes 90 minutes for the River Hot Stone Ritual.": better, "The River Hot Stone Ritual takes 90 minutes.": better, "The River Hot Stone Ritual has 90 of Minutes long.": worse, "The River Hot Stone Ritual starts in 90 minutes.": changed, "The River Hot Stone Ritual takes up to 90 minutes.": changed}
- fact: "Minutes for Clear Skin Charcoal Facial: 55."
  user: "length of charcoal facial"
  replies: {"The Clear Skin Charcoal Facial is a 55-minute session.": better, "The Clear Skin Charcoal Facial is $55 a minute.": changed, "The Clear Skin Charcoal Facial runs every 55 minutes.": changed, "The Clear Skin Charcoal Facial runs for 55 minutes.": better, "The Clear Skin Charcoal Facial minutes 55 long.": worse}
- fact: "The category of High Desert Hydrating Facial is Skin."
  user: "what category is that under"
  entity: "High Desert Hydrating Facial"
  replies: {"You'll find the High Desert Hydrating Facial in the Skin category.": better, "The High Desert Hydrating Facial is Skin of category.": worse, "The High Desert Hydrating Facial categories Skin.": worse, "The High Desert Hydrating Facial suits every category of skin.": changed, "The High Desert Hydrating Facial comes under Skin.": better}
- fact: "The day rate for the kit 1.5 Tonne Mini Digger is £95."
  user: "how much is the digger for a day"
  entity: "1.5 Tonne Mini Digger"
  replies: {"You pay £95 per day for the 1.5 Tonne Mini Digger.": better, "The 1.5 Tonne Mini Digger costs £95.": changed, "The 1.5 Tonne Mini Digger costs day £95.": worse, "The 1.5 Tonne Mini Digger costs £95 a day.": better, "The kit rates the 1.5 Tonne Mini Digger a day £95.": worse}
- fact: "The day rate for the kit Drum Floor Sander is £38."
  user: "floor sander daily price"
  replies: {"The Drum Floor Sander charges a day of £38.": worse, "The Drum Floor Sander is £38 a day.": better, "A day with the Drum Floor Sander costs £38.": better, "A day pays £38 for the kit Drum Floor Sander.": worse, "The Drum Floor Sander is £38 a day plus VAT.": changed, "The Drum Floor Sander is £38 for half a day.": changed}
- fact: "The kit Tip-Up Cement Mixer on Weekend: £24."
  user: "what about for the weekend"
  entity: "Tip-Up Cement Mixer"
  replies: {"The Tip-Up Cement Mixer costs £24 a day at the weekend.": changed, "The kit is on Weekend £24 Tip-Up Cement Mixer.": worse, "A weekend with the Tip-Up Cement Mixer is £24.": better, "The weekend costs £24.": changed, "The Tip-Up Cement Mixer costs £24 for the weekend.": better, "The Tip-Up Cement Mixer costs Weekend £24.": worse}
- fact: "The kit Wacker Plate Compactor on Weekend: £43."
  user: "wacker plate over a weekend how much"
  replies: {"The Wacker Plate Compactor is £43 over a weekend.": better, "The Wacker Plate Compactor is £43 a week.": changed, "You pay £43 for the Wacker Plate Compactor for a weekend.": better, "The Wacker Plate Compactor is on £43 Weekend kit.": worse, "The Wacker Plate Compactor is £43 extra at weekends.": changed}
- fact: "The kit Rear Tine Garden Rotavator on Weekend: £69."
  user: "weekend rate for the rotavator"
  entity: "Rear Tine Garden Rotavator"
  replies: {"Weekend kits the Rear Tine Garden Rotavator for £69.": worse, "The Rear Tine Garden Rotavator has a weekend rate of £69.": better, "The Rear Tine Garden Rotavator costs £69.": changed, "The Rear Tine Garden Rotavator charges a weekend £69 on.": worse, "It's £69 for a weekend with the Rear Tine Garden Rotavator.": better}
- fact: "For the kit Heavy Duty Concrete Breaker, Full week is £90."
  user: "how much for a whole week"
  entity: "Heavy Duty Concrete Breaker"
  replies: {"The Heavy Duty Concrete Breaker is Full for £90 week.": worse, "The Heavy Duty Concrete Breaker costs £90 in full.": changed, "The Heavy Duty Concrete Breaker costs Full week £90.": worse, "The Heavy Duty Concrete Breaker costs £90 for a full week.": better, "A full week is £90.": changed, "A full week with the Heavy Duty Concrete Breaker is £90.": better}
- fact: "For the kit Steam Wallpaper Stripper, Full week is £27."
  user: "wallpaper stripper for a week?"
  replies: {"The Steam Wallpaper Stripper has Full week is £27.": worse, "A Full week pays the Steam Wallpaper Stripper kit £27.": worse, "The Steam Wallpaper Stripper is £27 a day for a full week.": changed, "You pay £27 for a full week with the Steam Wallpaper Stripper.": better, "The Steam Wallpaper Stripper is £27 for a full week.": better}
- fact: "For the kit 1.5 Tonne Mini Digger, Full week is £285."
  user: "weekly price on the mini digger"
  entity: "1.5 Tonne Mini Digger"
  replies: {"It's £285 for a full week with the 1.5 Tonne Mini Digger.": better, "The 1.5 Tonne Mini Digger costs £285 for a full week.": better, "The 1.5 Tonne Mini Digger charges a Full £285 week.": worse, "The 1.5 Tonne Mini Digger costs £285.": changed, "The 1.5 Tonne Mini Digger costs £285 for a full weekend.": changed}
- fact: "The deposit for the kit Wacker Plate Compactor is £100."
  user: "do i leave a deposit"
  entity: "Wacker Plate Compactor"
  replies: {"You leave a refundable £100 deposit for the Wacker Plate Compactor.": changed, "The Wacker Plate Compactor deposits £100.": worse, "The Wacker Plate Compactor needs a deposit of £100.": better, "You leave a £100 deposit for the Wacker Plate Compactor.": better, "You leave the kit deposit is £100 Wacker Plate Compactor.": worse, "The Wacker Plate Compactor costs £100.": changed}
- fact: "For the Great Ocean Road and Twelve Apostles tour, Adult is 159 AUD."
  user: "how much for an adult on the great ocean road"
  entity: "Great Ocean Road and Twelve Apostles"
  replies: {"The Great Ocean Road and Twelve Apostles tour costs 159 AUD for an adult.": better, "Adults pay 159 AUD for the Great Ocean Road and Twelve Apostles tour.": better, "The Great Ocean Road and Twelve Apostles tour costs 159 AUD.": changed, "An adult pays with the Great Ocean Road and Twelve Apostles tour 159 AUD.": worse, "The Great Ocean Road and Twelve Apostles tour costs Adult 159 AUD.": worse}
- fact: "For the Phillip Island Penguin Evening tour, Adult is 169 AUD."
  user: "how much is it"
  entity: "Phillip Island Penguin Evening"
  replies: {"The Phillip Island Penguin Evening tour is Adult 169 AUD.": worse, "The Phillip Island Penguin Evening tour is 169 AUD per person.": changed, "An adult is 169 AUD.": changed, "An adult ticket for the Phillip Island Penguin Evening tour costs 169 AUD.": better, "The Phillip Island Penguin Evening tour is 169 AUD per adult.": better, "The Phillip Island Penguin Evening tour charges an Adult is 169 AUD.": worse}
- fact: "For the Yarra Valley Winery Wander tour, Adult is 185 AUD."
  user: "adult fare winery tour"
  replies: {"The Yarra Valley Winery Wander tour has Adult for 185 AUD.": worse, "Adult costs the Yarra Valley Winery Wander tour 185 AUD.": worse, "The Yarra Valley Winery Wander tour costs adults 185 AUD.": better, "The adult fare for the Yarra Valley Winery Wander tour is 185 AUD.": better, "The Yarra Valley Winery Wander tour costs adults 185 AUD, tastings included.": changed}
- fact: "For the Mornington Hot Springs Escape tour, Adult is 195 AUD."
  user: "what do grown ups pay"
  entity: "Mornington Hot Springs Escape"
  replies: {"The Mornington Hot Springs Escape tour pays Adult 195 AUD.": worse, "Two adults pay 195 AUD on the Mornington Hot Springs Escape tour.": changed, "Adults pay 195 AUD on the Mornington Hot Springs Escape tour.": better, "It's 195 AUD for an adult on the Mornington Hot Springs Escape tour.": better, "The Mornington Hot Springs Escape tour is for adults only, at 195 AUD.": changed}
- fact: "For the Grampians Peaks and Waterfalls tour, Child is 95 AUD."
  user: "and for my kid?"
  entity: "Grampians Peaks and Waterfalls"
  replies: {"The Grampians Peaks and Waterfalls tour is a child of 95 AUD.": worse, "The Grampians Peaks and Waterfalls tour costs 95 AUD for a child.": better, "A child pays 95 AUD for the Grampians Peaks and Waterfalls tour.": better, "The Grampians Peaks and Waterfalls tour costs 95 AUD.": changed, "Your child is 95 AUD.": changed, "The Grampians Peaks and Waterfalls tour costs Child 95 AUD.": worse}
- fact: "For the Wilsons Promontory Coastal Walk tour, Child is 98 AUD."
  user: "child price wilsons prom"
  replies: {"The child price for the Wilsons Promontory Coastal Walk tour is 98 AUD.": better, "Children under 12 pay 98 AUD for the Wilsons Promontory Coastal Walk tour.": changed, "A child walks 98 AUD for the Wilsons Promontory Coastal Walk tour.": worse, "The Wilsons Promontory Coastal Walk tour charges Child is 98 AUD.": worse, "Children pay 98 AUD for the Wilsons Promontory Coastal Walk tour.": better}
- fact: "For the Dandenongs Steam Train and Rainforest tour, Child is 85 AUD."
  user: "how much are kids on the steam train"
  entity: "Dandenongs Steam Train and Rainforest"
  replies: {"The Dandenongs Steam Train and Rainforest tour is 85 AUD per child.": better, "Kids pay 85 AUD each way on the Dandenongs Steam Train and Rainforest tour.": changed, "Kids get 85 AUD off the Dandenongs Steam Train and Rainforest tour.": changed, "Kids pay 85 AUD on the Dandenongs Steam Train and Rainforest tour.": better, "The Dandenongs Steam Train and Rainforest tour is 85 Child AUD.": worse}
- fact: "For the Yarra Valley Winery Wander tour, Child (AUD) is Adults only."
  user: "how much for a child on the winery one"
  entity: "Yarra Valley Winery Wander"
  replies: {"The Yarra Valley Winery Wander tour costs Child Adults only.": worse, "Only adults pay on the Yarra Valley Winery Wander tour.": changed, "The Yarra Valley Winery Wander tour is for adults only.": better, "There's no child fare, as the Yarra Valley Winery Wander tour is adults only.": better, "A child pays Adults only AUD for the Yarra Valley Winery Wander tour.": worse}
- fact: "For the Phillip Island Penguin Evening tour, Days we go is Daily."
  user: "which days does the penguin tour run"
  entity: "Phillip Island Penguin Evening"
  replies: {"We run the Phillip Island Penguin Evening tour every day.": better, "Days go Daily for the Phillip Island Penguin Evening tour.": worse, "The Phillip Island Penguin Evening tour runs Days we go Daily.": worse, "The Phillip Island Penguin Evening tour runs all day.": changed, "The Phillip Island Penguin Evening tour runs daily.": better}
- fact: "For the Grampians Peaks and Waterfalls tour, Days we go is Tue, Sat."
  user: "what days do you go to the grampians"
  replies: {"The Grampians Peaks and Waterfalls tour is Days we go Tue, Sat.": worse, "The Grampians Peaks and Waterfalls tour runs Tuesday to Saturday.": changed, "We go on the Grampians Peaks and Waterfalls tour on Tuesdays and Saturdays.": better, "The Grampians Peaks and Waterfalls tour runs on Tuesdays and Saturdays.": better, "We go is Tue, Sat days the Grampians Peaks and Waterfalls tour.": worse}
- fact: "For the Yarra Valley Winery Wander tour, Days we go is Wed to Sun."
  user: "when does it run"
  entity: "Yarra Valley Winery Wander"
  replies: {"The Yarra Valley Winery Wander tour goes Days is Wed to Sun.": worse, "We run the Yarra Valley Winery Wander tour from Wed to Sun.": better, "The Yarra Valley Winery Wander tour runs on Wednesdays and Sundays.": changed, "All our tours run Wednesday to Sunday.": changed, "The Yarra Valley Winery Wander tour runs Wednesday to Sunday.": better}
- fact: "Back by for the Mornington Hot Springs Escape tour: 6.00 pm."
  user: "what time do we get back"
  entity: "Mornington Hot Springs Escape"
  replies: {"The Mornington Hot Springs Escape tour gets back by 6.00 pm.": better, "You back by the Mornington Hot Springs Escape tour 6.00 pm.": worse, "You're back by 6.00 pm from the Mornington Hot Springs Escape tour.": better, "The Mornington Hot Springs Escape tour leaves by 6.00 pm.": changed, "The Mornington Hot Springs Escape tour is back by for 6.00 pm.": worse}
- fact: "Back by for the Dandenongs Steam Train and Rainforest tour: 2.30 pm."
  user: "when does the dandenongs trip return"
  replies: {"The Dandenongs Steam Train and Rainforest tour returns after 2.30 pm.": changed, "Back is by 2.30 pm for returns the Dandenongs Steam Train and Rainforest tour.": worse, "The Dandenongs Steam Train and Rainforest tour returns by 2.30 pm.": better, "You'll be back from the Dandenongs Steam Train and Rainforest tour by 2.30 pm.": better, "The Dandenongs Steam Train and Rainforest tour heads back at 2.30 pm.": changed}
- fact: "For the Castle Keep Tour, Adult is £12."
  user: "how much is the keep tour for adults"
  entity: "Castle Keep Tour"
  replies: {"Adults pay £12 for the Castle Keep Tour.": better, "An adult costs £12.": changed, "The Castle Keep Tour is an adult for £12.": worse, "The Castle Keep Tour costs Adult £12.": worse, "The Castle Keep Tour costs £12 for adults.": better, "The Castle Keep Tour costs £12.": changed}
- fact: "For Lane Swimming, Adult is £5.80."
  user: "price for one adult"
  entity: "Lane Swimming"
  replies: {"Adult swims £5.80 with Lane Swimming.": worse, "Lane Swimming pays an Adult £5.80.": worse, "Lane Swimming is £5.80 an hour for an adult.": changed, "An adult pays £5.80 for Lane Swimming.": better, "Lane Swimming is £5.80 for an adult.": better}
- fact: "For the Butterfly House, Adult is $14."
  user: "butterfly house adult ticket"
  replies: {"An adult ticket for the Butterfly House is $14.": better, "The Butterfly House has Adult $14.": worse, "The Butterfly House costs $14 per adult.": better, "The Butterfly House costs $14 per family.": changed, "The Butterfly House tickets Adult is $14.": worse}
- fact: "For the Island Ferry, Adult is €9."
  user: "what's the fare"
  entity: "Island Ferry"
  replies: {"The adult fare on the Island Ferry is €9.": better, "Adults pay €9 on the Island Ferry.": better, "The fare on the Island Ferry is €9.": changed, "The Island Ferry fares Adult €9.": worse, "You pay Adult for €9 the Island Ferry.": worse, "Adults pay €9 return on the Island Ferry.": changed}
- fact: "For the Planetarium Show, Student is £6."
  user: "do students pay less"
  entity: "Planetarium Show"
  replies: {"The Planetarium Show costs £6 for students.": better, "Students pay £6 less for the Planetarium Show.": changed, "A student pays with the Planetarium Show £6.": worse, "The Planetarium Show costs Student £6.": worse, "Students pay £6 for the Planetarium Show.": better}
- fact: "For the Monthly Bus Pass, Student is £38."
  user: "student bus pass cost"
  replies: {"The Monthly Bus Pass costs students £38.": better, "The Monthly Bus Pass costs £38.": changed, "The Monthly Bus Pass is a student of £38.": worse, "The Monthly Bus Pass costs students £38 a term.": changed, "As a student, you pay £38 for the Monthly Bus Pass.": better, "A student passes £38 for the Monthly Bus Pass.": worse}
- fact: "For the Friday Jazz Night, Student is $10."
  user: "im a student what would i pay"
  entity: "Friday Jazz Night"
  replies: {"The Friday Jazz Night is $10 for students with ID.": changed, "The Friday Jazz Night pays a student $10.": worse, "You'd pay the student price of $10 for the Friday Jazz Night.": better, "You pay Student is $10 with the Friday Jazz Night.": worse, "The Friday Jazz Night is $10 for students.": better}
- fact: "For the Matinee Screening, Senior is £5.50."
  user: "how much for seniors"
  entity: "Matinee Screening"
  replies: {"Over-60s pay £5.50 for the Matinee Screening.": changed, "The Matinee Screening is £5.50 for seniors.": better, "The Matinee Screening charges a Senior of £5.50.": worse, "The Matinee Screening is Senior £5.50.": worse, "Seniors pay £5.50 for the Matinee Screening.": better}
- fact: "For Dry Cut, Senior is $18."
  user: "senior price for a dry cut"
  replies: {"Seniors pay $18 for a Dry Cut.": better, "A Dry Cut costs $18 for seniors.": better, "A Dry Cut costs Senior $18.": worse, "A senior cuts $18 for Dry Cut.": worse, "A Dry Cut with a senior stylist costs $18.": changed, "A Dry Cut costs $18.": changed}
- fact: "For the Maize Maze, Family is £32."
  user: "whats a family ticket"
  entity: "Maize Maze"
  replies: {"The Maize Maze is £32 for a family of four.": changed, "A family pays the Maize Maze with Family £32.": worse, "A family ticket for the Maize Maze costs £32.": better, "The Maize Maze is a Family at £32.": worse, "The Maize Maze is £32 for a family.": better}
- fact: "For the Sculpture Garden, Concession is £7."
  user: "is there a concession price"
  entity: "Sculpture Garden"
  replies: {"The Sculpture Garden costs Concession £7.": worse, "Concessions pay £7 for the Sculpture Garden.": better, "The concession price for the Sculpture Garden is £7.": better, "The Sculpture Garden concedes £7.": worse, "There's a £7 discount at the Sculpture Garden.": changed}
- fact: "For the Ice Rink, Under 5s is Free."
  user: "do under fives pay at the rink"
  replies: {"The Ice Rink is free.": changed, "Under 5s go free at the Ice Rink.": better, "The Ice Rink is free for under 5s.": better, "The Ice Rink costs Under 5s Free.": worse, "The Ice Rink is under Free 5s.": worse, "The Ice Rink is free for children.": changed}
- fact: "For the Sunday Carvery, Child is £8.95."
  user: "how much for children"
  entity: "Sunday Carvery"
  replies: {"A child is £8.95 on Sundays.": changed, "A child pays with £8.95 Sunday Carvery.": worse, "Children pay £8.95 for the Sunday Carvery.": better, "The Sunday Carvery is Child for £8.95.": worse, "The Sunday Carvery costs £8.95 for children.": better}
- fact: "For Flat White, Regular is £3.40."
  user: "how much is a regular flat white"
  entity: "Flat White"
  replies: {"A Flat White costs Regular £3.40.": worse, "A Flat White costs £3.40.": changed, "A regular Flat White costs £3.40.": better, "A Flat White charges a regular £3.40.": worse, "A regular is £3.40.": changed, "A Flat White is £3.40 for the regular size.": better}
- fact: "For Mango Smoothie, Regular is £5."
  user: "price of the regular one"
  entity: "Mango Smoothie"
  replies: {"A regular Mango Smoothie is £5.": better, "The Mango Smoothie charges a regular £5.": worse, "The Mango Smoothie is regularly £5.": changed, "You pay £5 for a regular Mango Smoothie.": better, "The Mango Smoothie is Regular for £5 price.": worse}
- fact: "For Pepperoni Pizza, Large is $19."
  user: "large pepperoni how much"
  replies: {"The Pepperoni Pizza costs a large $19.": worse, "A large Pepperoni Pizza costs $19.": better, "The Pepperoni Pizza is Large is $19.": worse, "The Pepperoni Pizza is $19 for a large.": better, "Any large pizza costs $19.": changed, "A large Pepperoni Pizza costs $19 delivered.": changed}
- fact: "For Tomato Soup, Small is £4.20."
  user: "and a small?"
  entity: "Tomato Soup"
  replies: {"The Tomato Soup charges a small £4.20.": worse, "The Tomato Soup is only £4.20.": changed, "The Tomato Soup costs £4.20 for a small portion.": better, "A small Tomato Soup is £4.20.": better, "Small pays £4.20 for the Tomato Soup.": worse}
- fact: "For the House Rioja, Glass is £6.50."
  user: "how much by the glass"
  entity: "House Rioja"
  replies: {"A large glass of the House Rioja costs £6.50.": changed, "The House Rioja is £6.50 by the glass.": better, "The House Rioja costs Glass £6.50.": worse, "The glass costs £6.50.": changed, "A glass of the House Rioja costs £6.50.": better, "The House Rioja is a £6.50 for Glass.": worse}
- fact: "For Orchard Cider, Pint is £4.90."
  user: "pint of the orchard cider?"
  replies: {"Orchard Cider is £4.90 a bottle.": changed, "Orchard Cider costs Pint is £4.90.": worse, "A pint of Orchard Cider costs £4.90.": better, "Orchard Cider pints £4.90.": worse, "Orchard Cider is £4.90 a pint.": better}
- fact: "For Cinnamon Buns, Dozen is $28."
  user: "what does a dozen cost"
  entity: "Cinnamon Buns"
  replies: {"Cinnamon Buns are Dozen for the $28.": worse, "A dozen Cinnamon Buns cost $28.": better, "Half a dozen Cinnamon Buns cost $28.": changed, "Cinnamon Buns are $28 each.": changed, "Cinnamon Buns are $28 a dozen.": better, "Cinnamon Buns cost a Dozen $28.": worse}
- fact: "For Court 2, Peak is £16."
  user: "how much is court 2 at peak times"
  entity: "Court 2"
  replies: {"Court 2 costs £16.": changed, "Court 2 charges a peak for £16.": worse, "Court 2 costs £16 an hour at peak times.": changed, "Court 2 costs £16 at peak times.": better, "You pay a peak rate of £16 for Court 2.": better, "Court 2 costs Peak £16.": worse}
- fact: "For the Coast Line ticket, Off-peak is £11.20."
  user: "off peak fare on coast line"
  replies: {"An off-peak Coast Line ticket costs £11.20.": better, "The Coast Line ticket is £11.20 off at peak times.": changed, "The Coast Line ticket is off £11.20 peak.": worse, "The Coast Line ticket is £11.20 off-peak.": better, "Off-peak pays the Coast Line ticket £11.20.": worse}
- fact: "For the Airport Shuttle, Return is €22."
  user: "how much is a return"
  entity: "Airport Shuttle"
  replies: {"The Airport Shuttle charges a Return of trip €22.": worse, "The Airport Shuttle returns your €22.": changed, "The Airport Shuttle is €22 for a return trip.": better, "The Airport Shuttle costs Return is €22.": worse, "The Airport Shuttle is €22 each way.": changed, "A return on the Airport Shuttle costs €22.": better}
- fact: "For the Lakeside Pitch, High season is £34."
  user: "what is it in high season"
  entity: "Lakeside Pitch"
  replies: {"In high season, you pay £34 for the Lakeside Pitch.": better, "The Lakeside Pitch costs £34 for the whole high season.": changed, "The Lakeside Pitch costs £34 in high season.": better, "The Lakeside Pitch costs £34 a night in high season.": changed, "The Lakeside Pitch is High season £34.": worse, "The Lakeside Pitch costs a High £34 season.": worse}
- fact: "For the Oak Meeting Room, Half day is £85."
  user: "oak room for half a day"
  replies: {"The Oak Meeting Room costs £85 for half a day.": better, "The Oak Meeting Room is £85 half for day.": worse, "Half a day in the Oak Meeting Room is £85.": better, "The Oak Meeting Room costs £85 a day.": changed, "The Oak Meeting Room costs Half day £85.": worse}
- fact: "For the Tandem Kayak, Two hours is $45."
  user: "how much for 2 hrs"
  entity: "Tandem Kayak"
  replies: {"The Tandem Kayak takes Two hours is $45.": worse, "Two hours in the Tandem Kayak cost $45.": better, "The Tandem Kayak is $45 an hour for two.": changed, "The Tandem Kayak is $45 for two hours.": better, "Two hours pay $45 with the Tandem Kayak.": worse}
- fact: "For Full Groom, Large dog is £62."
  user: "i have a big dog, how much is the full groom"
  entity: "Full Groom"
  replies: {"A Full Groom costs £62 for any dog.": changed, "A large dog costs £62.": changed, "A Full Groom costs £62 for a large dog.": better, "A Full Groom costs Large dog £62.": worse, "You pay £62 for a large dog's Full Groom.": better, "A large dog pays with a Full Groom £62.": worse}
- fact: "For Booster Vaccination, Cat is £48."
  user: "booster price for a cat"
  entity: "Booster Vaccination"
  replies: {"A cat is £48.": changed, "A Booster Vaccination is Cat for £48.": worse, "A cat's Booster Vaccination is £48.": better, "A Booster Vaccination costs £48 a year for a cat.": changed, "A Booster Vaccination charges Cat £48.": worse, "A Booster Vaccination costs £48 for a cat.": better}
- fact: "For Deluxe Wash, SUV is $32."
  user: "deluxe wash on an suv"
  replies: {"The Deluxe Wash costs $32 for any car.": changed, "You pay $32 for a Deluxe Wash on an SUV.": better, "An SUV pays Deluxe Wash is $32.": worse, "The Deluxe Wash costs SUV $32.": worse, "The Deluxe Wash costs $32 for an SUV.": better}
- fact: "For Wool Coat, Dry clean is £15."
  user: "how much to dry clean it"
  entity: "Wool Coat"
  replies: {"Dry cleaning costs £15.": changed, "Dry cleaning a Wool Coat costs £15.": better, "It costs £15 to dry clean a Wool Coat.": better, "A Wool Coat costs £15.": changed, "A Wool Coat costs Dry clean £15.": worse, "A Wool Coat dry cleans a £15.": worse}
- fact: "For the Small Parcel, Next day is £7.95."
  user: "next day price?"
  entity: "Small Parcel"
  replies: {"Next day pays a Small Parcel is £7.95.": worse, "A Small Parcel is £7.95 for next-day service.": better, "A Small Parcel costs Next £7.95 day.": worse, "Sending a Small Parcel next day costs £7.95.": better, "A Small Parcel costs £7.95 a day.": changed}
- fact: "For Green Fee 18 Holes, Visitor is £45."
  user: "what do visitors pay for 18 holes"
  replies: {"A visitor fees £45 green with 18 Holes.": worse, "The green fee for 18 holes is £45 for visitors.": better, "Visitors pay a green fee of £45 for 18 holes.": better, "Green Fee 18 Holes costs Visitor £45.": worse, "Visitors pay a green fee of £45 per hole.": changed}
- fact: "For the Parking Permit, Resident is £60."
  user: "how much for residents"
  entity: "Parking Permit"
  replies: {"A resident permits £60 for the Parking Permit.": worse, "Residents pay £60 for the Parking Permit.": better, "The Parking Permit is Resident £60.": worse, "The Parking Permit costs £60 for residents.": better, "Residents pay £60 a year for the Parking Permit.": changed, "The Parking Permit costs £60.": changed}
- fact: "For the Winter Pantomime, Stalls is £29."
  user: "how much are stalls seats"
  entity: "Winter Pantomime"
  replies: {"Stalls seats for the Winter Pantomime cost £29.": better, "All seats for the Winter Pantomime cost £29.": changed, "The Winter Pantomime costs Stalls £29.": worse, "The Winter Pantomime stalls £29.": worse, "The Winter Pantomime is £29 in the stalls.": better}
- fact: "For the Harvest Ceilidh, On the door is £14."
  user: "ceilidh price on the door"
  replies: {"You pay £14 on the door for the Harvest Ceilidh.": better, "The Harvest Ceilidh pays On the door is £14.": worse, "The Harvest Ceilidh is on the £14 door.": worse, "The Harvest Ceilidh costs £14 in advance.": changed, "The Harvest Ceilidh costs £14 on the door.": better}
- fact: "For Screen Replacement, Tablet is $140."
  user: "what about on a tablet"
  entity: "Screen Replacement"
  replies: {"A Screen Replacement costs $140 for a tablet.": better, "You pay $140 for a Screen Replacement on a tablet.": better, "A replacement tablet costs $140.": changed, "A tablet pays $140 with Screen Replacement is.": worse, "A tablet costs $140.": changed, "A Screen Replacement costs Tablet $140.": worse}
- fact: "The member rate for Reformer Pilates is $40."
  user: "member price for reformer"
  entity: "Reformer Pilates"
  replies: {"Reformer Pilates costs $40 for members.": better, "Reformer Pilates charges a member $40 of rate.": worse, "Reformer Pilates costs $40.": changed, "A member rates Reformer Pilates $40.": worse, "You pay a member rate of $40 for Reformer Pilates.": better, "Reformer Pilates membership is $40.": changed}
- fact: "The member rate for Pottery Wheel Taster is £22."
  user: "what do members pay for the wheel taster"
  replies: {"Members pay £22 a week for the Pottery Wheel Taster.": changed, "The Pottery Wheel Taster is member £22.": worse, "Members pay the Pottery Wheel Taster with £22 rate.": worse, "Members pay £22 for the Pottery Wheel Taster.": better, "The Pottery Wheel Taster is £22 if you're a member.": better}
- fact: "The non-member rate for Bouldering Session is £13."
  user: "im not a member, how much"
  entity: "Bouldering Session"
  replies: {"A Bouldering Session costs non-member £13.": worse, "As a non-member, you pay £13 for a Bouldering Session.": better, "A Bouldering Session costs £13 for non-members.": better, "A Bouldering Session is not a member rate £13 for non.": worse, "A Bouldering Session costs £13.": changed, "A Bouldering Session costs £13 for members.": changed}
- fact: "The student rate for Life Drawing is £8."
  user: "student price?"
  entity: "Life Drawing"
  replies: {"Life Drawing rates a student £8.": worse, "Life Drawing costs £8 for students.": better, "You pay a student rate of £8 for Life Drawing.": better, "Life Drawing costs £8 per student per hour.": changed, "A student pays with Life Drawing for £8.": worse}
- fact: "The student rate for Digital Subscription is $4."
  user: "how much is digital for students"
  replies: {"Students pay $4 a month for the Digital Subscription.": changed, "The Digital Subscription is $4.": changed, "The Digital Subscription costs a student of $4.": worse, "The Digital Subscription pays student $4.": worse, "The Digital Subscription is $4 for students.": better, "Students pay $4 for the Digital Subscription.": better}
- fact: "The regular price for Sourdough Loaf is £5."
  user: "what does it normally cost"
  entity: "Sourdough Loaf"
  replies: {"The Sourdough Loaf normally costs £5.": better, "The Sourdough Loaf prices regular £5.": worse, "The Sourdough Loaf is on offer at £5.": changed, "The Sourdough Loaf charges a regular £5.": worse, "You pay a regular price of £5 for the Sourdough Loaf.": better}
- fact: "The sale price for the Linen Armchair is £249."
  user: "how much is the armchair in the sale"
  entity: "Linen Armchair"
  replies: {"The Linen Armchair normally costs £249.": changed, "The Linen Armchair costs sale £249.": worse, "The Linen Armchair is on sale for £249.": better, "The Linen Armchair costs £249 in the sale.": better, "The Linen Armchair is £249 off in the sale.": changed, "The Linen Armchair sales a price £249.": worse}
- fact: "The trade price for Birch Plywood is £54."
  user: "trade cost of birch ply"
  replies: {"Birch Plywood trades a price £54.": worse, "Birch Plywood costs £54 per square metre for trade customers.": changed, "Birch Plywood costs a trade of £54.": worse, "You pay a trade price of £54 for Birch Plywood.": better, "Birch Plywood costs £54 for trade customers.": better}
- fact: "The group rate for the Cave Walk is £9 per person."
  user: "price for groups"
  entity: "Cave Walk"
  replies: {"Groups pay £9 per person for the Cave Walk.": better, "The Cave Walk costs £9 per person for groups.": better, "The Cave Walk groups £9 rate per person.": worse, "The Cave Walk costs £9 per group.": changed, "The Cave Walk costs £9 per person.": changed}
- fact: "The drop-in rate for Morning Yoga is $17."
  user: "how much to drop in to morning yoga"
  replies: {"Morning Yoga drops in a rate $17.": worse, "It costs $17 to drop in to Morning Yoga.": better, "Morning Yoga costs drop-in $17.": worse, "Morning Yoga has dropped to $17.": changed, "You pay a drop-in rate of $17 for Morning Yoga.": better}
- fact: "The hourly rate for Maths Tutoring is £35."
  user: "what do you charge"
  entity: "Maths Tutoring"
  replies: {"Maths Tutoring is hourly rate £35 for.": worse, "Maths Tutoring costs £35 an hour.": better, "Maths Tutoring charges an hourly of £35.": worse, "We charge £35 per hour for Maths Tutoring.": better, "Maths Tutoring costs £35 a lesson.": changed, "Maths Tutoring costs £35.": changed}
- fact: "The call-out fee for Boiler Repair is £70."
  user: "how much to call someone out"
  entity: "Boiler Repair"
  replies: {"It costs £70 to call someone out for a Boiler Repair.": better, "A Boiler Repair costs call-out £70 fee is.": worse, "A Boiler Repair costs £70.": changed, "A Boiler Repair calls out £70.": worse, "You pay a £70 call-out fee for a Boiler Repair.": better}
- fact: "The joining fee for the Platinum Membership is $75."
  user: "cost to join on platinum"
  replies: {"The Platinum Membership has a $75 annual fee.": changed, "The Platinum Membership joins a fee $75.": worse, "You pay a $75 joining fee for the Platinum Membership.": better, "The Platinum Membership costs $75.": changed, "The Platinum Membership costs joining $75.": worse, "It costs $75 to join on the Platinum Membership.": better}
- fact: "The renewal price for the .org Domain is $16."
  user: "how much to renew it"
  entity: ".org Domain"
  replies: {"It costs $16 to renew the .org Domain.": better, "The .org Domain renews at $16.": better, "The .org Domain prices a renewal for $16 is.": worse, "The .org Domain costs renewal $16.": worse, "The .org Domain renews at $16 a year.": changed, "The .org Domain costs $16 to register.": changed}
- fact: "The sibling rate for Holiday Club is £21."
  user: "what's the price for a sibling"
  entity: "Holiday Club"
  replies: {"Holiday Club costs £21 for a sibling.": better, "You pay a sibling rate of £21 for Holiday Club.": better, "A sibling pays with Holiday Club rate £21.": worse, "Holiday Club is a sibling at £21.": worse, "Siblings get £21 off Holiday Club.": changed}
- fact: "The weekend rate for the Compact Hatchback is €89."
  user: "hatchback weekend price"
  replies: {"The Compact Hatchback charges a weekend of €89 rate.": worse, "The Compact Hatchback costs €89 a week.": changed, "The Compact Hatchback weekends €89.": worse, "You pay a weekend rate of €89 for the Compact Hatchback.": better, "The Compact Hatchback costs €89 at the weekend rate.": better}
- fact: "The late fee for DVD Loans is 50p per day."
  user: "what if i return it late"
  entity: "DVD Loans"
  replies: {"DVD Loans are late a fee 50p per day.": worse, "You pay a late fee of 50p on DVD Loans.": changed, "DVD Loans cost 50p per day.": changed, "DVD Loans cost 50p for each day they're late.": better, "You pay a late fee of 50p per day on DVD Loans.": better}
- fact: "The single supplement for the Fjord Cruise is £310."
  user: "is there a single supplement"
  entity: "Fjord Cruise"
  replies: {"You pay a £310 single supplement on the Fjord Cruise.": better, "The Fjord Cruise supplements a single £310.": worse, "The Fjord Cruise has a single supplement of £310.": better, "The Fjord Cruise costs single £310 supplement for.": worse, "The Fjord Cruise costs £310 for a single traveller.": changed}
- fact: "The insured price for Physio Assessment is $30."
  user: "how much is the assessment with insurance"
  replies: {"A Physio Assessment costs insured $30 price.": worse, "A Physio Assessment is insured for $30.": changed, "A Physio Assessment costs $30 with insurance.": better, "If you're insured, you pay $30 for a Physio Assessment.": better, "A Physio Assessment costs $30.": changed}
- fact: "What you get for the Bronze Photo Package: One-hour shoot and 10 prints."
  user: "whats in the bronze package"
  entity: "Bronze Photo Package"
  replies: {"You get a one-hour shoot and 10 prints with the Bronze Photo Package.": better, "The Bronze Photo Package includes 10 prints within one hour.": changed, "You get the Bronze Photo Package for: one-hour shoot and 10 prints get.": worse, "The Bronze Photo Package is what you get one-hour shoot and 10 prints.": worse, "The Bronze Photo Package includes a one-hour shoot and 10 prints.": better}
- fact: "What you get for Afternoon Tea: Sandwiches, two scones and a pot of tea."
  user: "what does it come with"
  entity: "Afternoon Tea"
  replies: {"Afternoon Tea comes with two scones.": changed, "Afternoon Tea comes with sandwiches, two scones and unlimited tea.": changed, "Afternoon Tea gets for sandwiches, two scones and a pot of tea.": worse, "Afternoon Tea comes with sandwiches, two scones and a pot of tea.": better, "What comes for Afternoon Tea you get is with sandwiches, two scones and a pot of tea.": worse, "You get sandwiches, two scones and a pot of tea with Afternoon Tea.": better}
- fact: "What you get for Bike Tune-Up: Gears indexed, brakes adjusted, chain oiled."
  user: "what do you do in a tune up"
  replies: {"A Bike Tune-Up gets you the gears indexed, the brakes adjusted and the chain oiled.": better, "In a Bike Tune-Up, we index the gears, replace the brakes and oil the chain.": changed, "You get for gears indexed, brakes adjusted, chain oiled a Bike Tune-Up.": worse, "A Bike Tune-Up is gears indexed you get, brakes adjusted, chain oiled.": worse, "In a Bike Tune-Up, we index the gears, adjust the brakes and oil the chain.": better}
- fact: "What you get for the Pirate Party: Host, games and a cake."
  user: "what's included"
  entity: "Pirate Party"
  replies: {"The Pirate Party includes what you get Host, games and a cake.": worse, "The Pirate Party gets Host for games and a cake.": worse, "With the Pirate Party, you get a host, games and a cake.": better, "The Pirate Party includes a host, games and a cake.": better, "You host the Pirate Party, with games and a cake.": changed}
- fact: "What you get for the Hot Desk Pass: Desk, wifi and 20 printed pages."
  user: "what do i get with a hot desk pass"
  replies: {"You get a desk, wifi and 20 printed pages with the Hot Desk Pass.": better, "You get a desk, wifi and 20 printed pages a day with the Hot Desk Pass.": changed, "The Hot Desk Pass gives you a desk, wifi and 20 printed pages.": better, "The desk comes with wifi and 20 printed pages.": changed, "The Hot Desk Pass has you get Desk, wifi and 20 printed pages.": worse}
- fact: "What you get for End of Tenancy Clean: Oven, carpets and inside windows."
  user: "what does that cover"
  entity: "End of Tenancy Clean"
  replies: {"The End of Tenancy Clean covers the oven, carpets and all windows.": changed, "Oven, carpets and inside windows get the End of Tenancy Clean what.": worse, "The End of Tenancy Clean covers for you get Oven, carpets and inside windows.": worse, "The End of Tenancy Clean covers the oven, carpets and inside windows.": better, "The oven, carpets and inside windows are included in the End of Tenancy Clean.": better}
- fact: "What you get for the Supporter Tier: Newsletter and two guest passes."
  user: "perks of supporter?"
  entity: "Supporter Tier"
  replies: {"You get the newsletter and two guest passes on the Supporter Tier.": better, "You get for the Supporter Tier are Newsletter and two guest passes.": worse, "You get the newsletter or two guest passes on the Supporter Tier.": changed, "The Supporter Tier what gets Newsletter and two guest passes.": worse, "The Supporter Tier comes with the newsletter and two guest passes.": better, "You get the newsletter and two guest passes a month on the Supporter Tier.": changed}
- fact: "What you get for Ski Hire Basic: Skis, boots and poles."
  user: "does basic ski hire have boots"
  replies: {"You need skis, boots and poles for Ski Hire Basic.": changed, "Ski Hire Basic includes boots, as well as skis and poles.": better, "Ski Hire Basic has boots what you get skis and poles.": worse, "Ski Hire Basic includes skis, boots, poles and a helmet.": changed, "You get boots, skis and poles with Ski Hire Basic.": better}
- fact: "Sessions needed for Laser Hair Removal: 6."
  user: "how many sessions will i need"
  entity: "Laser Hair Removal"
  replies: {"Laser Hair Removal takes 6 weekly sessions.": changed, "Laser Hair Removal takes 6 sessions.": better, "Laser Hair Removal takes 6 weeks.": changed, "You'll need 6 sessions for Laser Hair Removal.": better, "Laser Hair Removal sessions 6 needed.": worse, "Sessions need 6 with Laser Hair Removal.": worse}
- fact: "Visits needed for Orthotic Insoles: 3."
  user: "how many visits is that"
  entity: "Orthotic Insoles"
  replies: {"Orthotic Insoles are needed visits for 3.": worse, "You need 3 Orthotic Insoles.": changed, "Orthotic Insoles visit 3 needed.": worse, "You need to visit 3 times for Orthotic Insoles.": better, "Orthotic Insoles take 3 visits.": better}
- fact: "Visits needed for Wasp Nest Removal: 1."
  user: "do you need to come twice for a wasp nest"
  replies: {"Wasp Nest Removal needs Visits is 1.": worse, "Wasp Nest Removal needs just 1 visit.": better, "It takes 1 visit for Wasp Nest Removal.": better, "Wasp Nest Removal needs 1 visit a year.": changed, "1 is visited for Wasp Nest Removal needed.": worse}
- fact: "Fittings needed for the Bespoke Suit: 3."
  user: "how many fittings"
  entity: "Bespoke Suit"
  replies: {"The Bespoke Suit needs 3 fittings.": better, "The Bespoke Suit needs up to 3 fittings.": changed, "The Bespoke Suit fits 3 needed.": worse, "You'll need 3 fittings for the Bespoke Suit.": better, "The Bespoke Suit is Fittings needed 3.": worse, "The Bespoke Suit comes in 3 fits.": changed}
- fact: "Coats needed for Chalk Emulsion: 2."
  user: "how many coats do i put on"
  entity: "Chalk Emulsion"
  replies: {"You put on Coats needed 2 Chalk Emulsion.": worse, "You need 2 tins of Chalk Emulsion.": changed, "Chalk Emulsion takes 2 coats.": better, "You need 2 coats of Chalk Emulsion.": better, "Chalk Emulsion coats 2 for needed.": worse}
- fact: "Players needed for the Bank Vault Room: 4."
  user: "how many of us for bank vault"
  replies: {"The Bank Vault Room plays 4 needed.": worse, "The Bank Vault Room requires 4 players.": better, "You need 4 players for the Bank Vault Room.": better, "The Bank Vault Room needs 4 more players.": changed, "Players are needed 4 of the Bank Vault Room.": worse}
- fact: "Doses needed for the Rabies Vaccine: 3."
  user: "how many doses is it"
  entity: "Rabies Vaccine"
  replies: {"You need 3 ml of the Rabies Vaccine.": changed, "The Rabies Vaccine doses you needed 3.": worse, "You need 3 doses of the Rabies Vaccine.": better, "You need 3 doses of the Rabies Vaccine a day.": changed, "The Rabies Vaccine is Doses 3 needed.": worse, "The Rabies Vaccine takes 3 doses.": better}
- fact: "Notice needed for the Three-Tier Cake: 14 days."
  user: "how far ahead do i need to tell you"
  entity: "Three-Tier Cake"
  replies: {"You need to give 14 days' notice for the Three-Tier Cake.": better, "We need 14 working days' notice for the Three-Tier Cake.": changed, "We need 14 days' notice for the Three-Tier Cake.": better, "Notice needs the Three-Tier Cake for 14 days.": worse, "The Three-Tier Cake notices 14 days needed.": worse, "The Three-Tier Cake keeps for 14 days.": changed}
- fact: "Guests allowed for the Orangery: 80."
  user: "how many guests can the orangery take"
  replies: {"Guests allow 80 for the Orangery.": worse, "The Orangery can take 80 guests.": better, "The Orangery needs at least 80 guests.": changed, "The Orangery is allowed Guests 80.": worse, "You can have up to 80 guests in the Orangery.": better}
- fact: "Dogs allowed for Bramble Cottage: 2."
  user: "can i bring dogs"
  entity: "Bramble Cottage"
  replies: {"Bramble Cottage allows 2 small dogs.": changed, "Bramble Cottage is dogs allowed for 2.": worse, "You can bring 2 dogs to Bramble Cottage.": better, "Bramble Cottage allows 2 dogs.": better, "Bramble Cottage has 2 dogs.": changed, "Dogs allow Bramble Cottage 2.": worse}
- fact: "Users included for the Team Plan: 10."
  user: "how many users do we get"
  entity: "Team Plan"
  replies: {"The Team Plan is $10 per user.": changed, "The Team Plan is included Users 10.": worse, "The Team Plan uses 10 included.": worse, "The Team Plan includes 10 users.": better, "You get 10 users with the Team Plan.": better}
- fact: "Bags included for the Flex Fare: 2."
  user: "luggage on flex fare?"
  replies: {"The Flex Fare includes 2 kg of bags.": changed, "The Flex Fare bags 2 included.": worse, "Bags include 2 for the Flex Fare.": worse, "The Flex Fare includes 2 bags.": better, "You get 2 bags included with the Flex Fare.": better, "The Flex Fare includes 2 cabin bags.": changed}
- fact: "Lessons for the Intensive Driving Course: 20."
  user: "how many lessons are there"
  entity: "Intensive Driving Course"
  replies: {"There are 20 lessons in the Intensive Driving Course.": better, "The Intensive Driving Course is Lessons for 20.": worse, "Lessons have 20 the Intensive Driving Course.": worse, "The Intensive Driving Course has 20 lessons.": better, "The Intensive Driving Course has 20 one-hour lessons.": changed}
- fact: "Nights for the Highland Explorer: 5."
  user: "how long is the trip"
  entity: "Highland Explorer"
  replies: {"The Highland Explorer nights for 5 long.": worse, "The Highland Explorer lasts Nights 5.": worse, "The Highland Explorer runs 5 nights a week.": changed, "The Highland Explorer lasts 5 days.": changed, "The Highland Explorer lasts 5 nights.": better, "The Highland Explorer is a 5-night trip.": better}
- fact: "Servings for the Party Lasagne: 12."
  user: "how many does the party lasagne feed"
  replies: {"You get 12 servings from the Party Lasagne.": better, "The Party Lasagne is £12 a serving.": changed, "The Party Lasagne serves 12.": better, "Servings feed 12 for the Party Lasagne is.": worse, "The Party Lasagne feeds Servings 12.": worse}
- fact: "Calories for the Falafel Wrap: 540."
  user: "how many calories in it"
  entity: "Falafel Wrap"
  replies: {"The Falafel Wrap has 540 calories per 100 g.": changed, "The Falafel Wrap is Calories for 540.": worse, "The Falafel Wrap has under 540 calories.": changed, "The Falafel Wrap has 540 calories.": better, "Calories have 540 in the Falafel Wrap.": worse, "There are 540 calories in the Falafel Wrap.": better}
- fact: "Seats for the Executive Minibus: 16."
  user: "how many can sit in the minibus"
  entity: "Executive Minibus"
  replies: {"Seats can sit for the Executive Minibus 16.": worse, "The Executive Minibus sits Seats 16.": worse, "The Executive Minibus has 16 seats left.": changed, "There are 16 seats in the Executive Minibus.": better, "The Executive Minibus seats 16.": better}
- fact: "How often for Chimney Sweep: Once a year."
  user: "how often should i get the chimney swept"
  replies: {"A Chimney Sweep is due once a year.": better, "A Chimney Sweep is how often once a year.": worse, "You should have a Chimney Sweep once a year.": better, "You should have a Chimney Sweep at least once a year.": changed, "A Chimney Sweep sweeps often for once a year.": worse}
- fact: "How often for the Veg Box: Weekly."
  user: "how often does it come"
  entity: "Veg Box"
  replies: {"The Veg Box comes every weekday.": changed, "How Weekly is the Veg Box often.": worse, "You get the Veg Box every week.": better, "The Veg Box comes weekly.": better, "The Veg Box lasts a week.": changed, "The Veg Box comes how often Weekly.": worse}
- fact: "Where it meets for the Book Circle: Upstairs reading room."
  user: "where is book circle held"
  entity: "Book Circle"
  replies: {"The upstairs reading room meets for the Book Circle.": worse, "The Book Circle is held in the upstairs reading room.": better, "The Book Circle is where it meets Upstairs reading room.": worse, "The Book Circle meets in the upstairs reading room.": better, "The Book Circle meets next to the upstairs reading room.": changed}
- fact: "What to bring for Wild Swimming: Towel and wetsuit."
  user: "what should i take to wild swimming"
  replies: {"Bring a towel and a wetsuit for Wild Swimming.": better, "You get a towel and a wetsuit for Wild Swimming.": changed, "You should take a towel and a wetsuit to Wild Swimming.": better, "What to bring is Wild Swimming for towel and wetsuit.": worse, "Wild Swimming brings what Towel and wetsuit.": worse}
- fact: "Who it suits for the Gentle Ramble: Beginners."
  user: "who is that walk for"
  entity: "Gentle Ramble"
  replies: {"Beginners suit it for the Gentle Ramble.": worse, "The Gentle Ramble is for beginners only.": changed, "The Gentle Ramble suits beginners.": better, "The Gentle Ramble is who it suits Beginners.": worse, "The Gentle Ramble is suitable for beginners.": better}
- fact: "Last entry for the Tropical Glasshouse: 4.15 pm."
  user: "latest i can go in?"
  entity: "Tropical Glasshouse"
  replies: {"The latest you can go into the Tropical Glasshouse is 4.15 pm.": better, "The Tropical Glasshouse is Last entry at for 4.15 pm.": worse, "You can enter the Tropical Glasshouse until 4.15 pm.": better, "The Tropical Glasshouse closes at 4.15 pm.": changed, "The Tropical Glasshouse enters last 4.15 pm.": worse}
- fact: "Ready in for Passport Photos: 10 minutes."
  user: "how quick are passport photos"
  replies: {"Your Passport Photos will be ready in 10 minutes.": better, "Passport Photos are taken every 10 minutes.": changed, "Passport Photos are ready in for 10 minutes.": worse, "Passport Photos are ready in 10 minutes.": better, "Ready is 10 minutes in Passport Photos.": worse}
- fact: "For the Treetop Course, Minimum age is 8."
  user: "how old do you have to be"
  entity: "Treetop Course"
  replies: {"The Treetop Course is for ages 8 and up.": better, "The Treetop Course ages Minimum 8.": worse, "You have to be Minimum age is 8 the Treetop Course.": worse, "The Treetop Course is 8 years old.": changed, "The Treetop Course is for 8-year-olds.": changed, "You have to be at least 8 for the Treetop Course.": better}
- fact: "For the Shepherd's Hut, Minimum stay is 2 nights."
  user: "can i stay one night"
  entity: "Shepherd's Hut"
  replies: {"The Shepherd's Hut stays Minimum 2 nights.": worse, "You stay Minimum is 2 nights for the Shepherd's Hut.": worse, "The Shepherd's Hut has a minimum stay of 2 nights.": better, "You need to stay at least 2 nights in the Shepherd's Hut.": better, "You can stay up to 2 nights in the Shepherd's Hut.": changed}
- fact: "For the Roamer SIM, Data is 30 GB."
  user: "how much data on roamer"
  replies: {"Data gets 30 GB for with the Roamer SIM.": worse, "You get 30 GB of data a month on the Roamer SIM.": changed, "The Roamer SIM comes with 30 GB of data.": better, "The Roamer SIM is Data 30 GB.": worse, "You get 30 GB of data on the Roamer SIM.": better}
- fact: "For the City E-Bike, Range is 60 km."
  user: "how far does it go"
  entity: "City E-Bike"
  replies: {"The City E-Bike can go 60 km an hour.": changed, "The City E-Bike has a range of 60 km.": better, "The City E-Bike can go 60 km.": better, "The City E-Bike is far Range is 60 km.": worse, "The City E-Bike goes Range 60 km.": worse}
- fact: "For the Aria Dishwasher, Warranty is 3 years."
  user: "how long is the warranty"
  entity: "Aria Dishwasher"
  replies: {"The Aria Dishwasher has a 3-year warranty.": better, "The warranty on the Aria Dishwasher lasts 3 years.": better, "The Aria Dishwasher lasts 3 years.": changed, "The Aria Dishwasher warranties 3 years long.": worse, "The Aria Dishwasher has Warranty is 3 years.": worse}
- fact: "For the Medium Locker, Floor area is 35 sq ft."
  user: "how big is the medium locker"
  replies: {"The Medium Locker is big Floor area 35 sq ft.": worse, "You get 35 sq ft of floor space in the Medium Locker.": better, "The Medium Locker is on a 35 sq ft floor.": changed, "The Medium Locker floors 35 sq ft area.": worse, "The Medium Locker has 35 sq ft of floor area.": better}
- fact: "For the Ridge Trail, Difficulty is Moderate."
  user: "how hard is it"
  entity: "Ridge Trail"
  replies: {"The Ridge Trail is difficult.": changed, "The Ridge Trail is of moderate difficulty.": better, "The Ridge Trail is Difficulty Moderate.": worse, "The Ridge Trail has hard a Moderate.": worse, "The Ridge Trail is moderately long.": changed, "The Ridge Trail is moderately difficult.": better}
- fact: "For the Saver Account, Interest is 3.1%."
  user: "what interest do i get"
  entity: "Saver Account"
  replies: {"You get 3.1% interest on the Saver Account.": better, "The Saver Account charges a 3.1% fee.": changed, "The Saver Account interests 3.1%.": worse, "The Saver Account pays 3.1% interest.": better, "You get Interest is 3.1% the Saver Account.": worse, "You get 3.1% interest a month on the Saver Account.": changed}
- fact: "For the plant English Lavender, the figure for 2 litre pot is £9.50."
  user: "lavender in a 2l pot how much"
  replies: {"English Lavender costs £9.50 in a 2 litre pot.": better, "English Lavender costs £9.50 a litre.": changed, "The plant costs English Lavender 2 litre pot £9.50.": worse, "A 2 litre pot of English Lavender is £9.50.": better, "English Lavender figures a 2 litre pot £9.50.": worse, "A 2 litre pot costs £9.50.": changed}
- fact: "For the tea Smoky Lapsang, the figure for 100 g tin is £7.20."
  user: "how much is a tin"
  entity: "Smoky Lapsang"
  replies: {"A 100 g tin of Smoky Lapsang costs £7.20.": better, "Smoky Lapsang costs 100 g tin £7.20.": worse, "Smoky Lapsang costs £7.20.": changed, "Smoky Lapsang is £7.20 for a 100 g tin.": better, "Smoky Lapsang has the figure £7.20 tin for 100 g.": worse}
- fact: "For the skip Midi Skip, the figure for 7 days is £190."
  user: "midi skip for a week?"
  entity: "Midi Skip"
  replies: {"The Midi Skip costs 7 days £190.": worse, "You pay £190 for 7 days with the Midi Skip.": better, "The Midi Skip costs £190 for 7 days.": better, "The Midi Skip costs £190 a day for 7 days.": changed, "The Midi Skip skips 7 days for figure £190.": worse}
- fact: "The class Aqua Fit on Saturday: 9.30 am."
  user: "what time is aqua fit on saturday"
  entity: "Aqua Fit"
  replies: {"Aqua Fit ends at 9.30 am on Saturday.": changed, "Aqua Fit is Saturday on 9.30 am class.": worse, "Aqua Fit is at 9.30 am.": changed, "On Saturday, the Aqua Fit class is at 9.30 am.": better, "Aqua Fit is at 9.30 am on Saturday.": better, "The class times Aqua Fit on 9.30 am Saturday is.": worse}
- fact: "The branch Mill Street on Sunday: Closed."
  user: "is mill street open sundays"
  replies: {"The Mill Street branch is on Closed Sunday.": worse, "All branches are closed on Sundays.": changed, "The Mill Street branch isn't open on Sundays.": better, "The Mill Street branch is closed.": changed, "The Mill Street branch is closed on Sundays.": better, "Sunday is Closed on the branch Mill Street.": worse}
- fact: "The car park Quayside on Evening: £3."
  user: "how much to park there in the evening"
  entity: "Quayside"
  replies: {"You pay £3 to park at Quayside in the evening.": better, "Quayside parks on Evening for the car £3.": worse, "The Quayside car park costs Evening £3.": worse, "The Quayside car park costs £3 in the evening.": better, "The Quayside car park costs £3 an hour in the evening.": changed}
- fact: "The cancellation fee for Private Transfer is listed as \"None\"."
  user: "do i pay if i cancel"
  entity: "Private Transfer"
  replies: {"There's no fee for a Private Transfer.": changed, "There's no cancellation fee for a Private Transfer.": better, "You pay no fee to cancel a Private Transfer.": better, "A Private Transfer cancels a None fee.": worse, "A Private Transfer can't be cancelled.": changed, "You pay listed None cancellation for a Private Transfer.": worse}
- fact: "The booking fee for the Comedy Gala is listed as \"None\"."
  user: "any booking fee on the gala"
  replies: {"The Comedy Gala books a fee as None.": worse, "You don't need to book for the Comedy Gala.": changed, "The Comedy Gala has None booking fee listed as.": worse, "You don't pay a booking fee for the Comedy Gala.": better, "The Comedy Gala has no booking fee.": better}
- fact: "For Eye Test, Under 16 is Free."
  user: "what does it cost for under 16s"
  entity: "Eye Test"
  replies: {"An Eye Test is Free under is 16.": worse, "Under 16s pay nothing for an Eye Test.": better, "An Eye Test is free for under 16s.": better, "An Eye Test is free.": changed, "An Eye Test costs under £16.": changed, "An Eye Test costs Under 16 Free.": worse}
- fact: "For the River Half Marathon, Club runner is £28."
  user: "entry for club runners"
  entity: "River Half Marathon"
  replies: {"A club runner pays with the River Half Marathon is £28.": worse, "The River Half Marathon runs Club £28.": worse, "The River Half Marathon costs £28 per club.": changed, "The River Half Marathon costs £28 for a club runner.": better, "Club runners pay £28 for the River Half Marathon.": better}
- fact: "For Season Ticket, Junior is £95."
  user: "junior season ticket price"
  replies: {"A Season Ticket costs £95.": changed, "A Season Ticket costs Junior £95.": worse, "A Season Ticket charges a junior of £95 is.": worse, "A junior Season Ticket costs £95.": better, "Juniors pay £95 a match with a Season Ticket.": changed, "Juniors pay £95 for a Season Ticket.": better}
- fact: "For Highlights, Long hair is £110."
  user: "my hair is long, how much"
  entity: "Highlights"
  replies: {"Long hair is £110.": changed, "Long hair pays with Highlights £110.": worse, "Highlights cost £110 for long hair.": better, "With long hair, you pay £110 for Highlights.": better, "Highlights cost Long hair £110.": worse}
- fact: "For Will Writing, Couple is £260."
  user: "how much for the two of us as a couple"
  entity: "Will Writing"
  replies: {"As a couple, you pay £260 for Will Writing.": better, "Will Writing costs £260 for a couple.": better, "Will Writing is Couple £260.": worse, "Will Writing costs a couple of £260.": worse, "Will Writing costs £260 each for a couple.": changed}
- fact: "The charity rate for the Main Hall is £18 per hour."
  user: "we're a charity, what's the hall cost"
  replies: {"The Main Hall gives £18 per hour to charity.": changed, "Charities pay £18 per hour for the Main Hall.": better, "The Main Hall costs charity £18 per hour rate.": worse, "The Main Hall costs £18 an hour for charities.": better, "The Main Hall costs £18 for charities.": changed}
- fact: "The concession rate for Guided Birdwatch is £4."
  user: "concession price pls"
  entity: "Guided Birdwatch"
  replies: {"You pay a concession rate of £4 for the Guided Birdwatch.": better, "A concession pays with the Guided Birdwatch £4.": worse, "The Guided Birdwatch charges a concession £4 rate of.": worse, "The Guided Birdwatch costs £4.": changed, "The Guided Birdwatch costs £4 for concessions.": better}
- fact: "The online price for the Aquarium Day Ticket is $26."
  user: "how much if i buy online"
  entity: "Aquarium Day Ticket"
  replies: {"The Aquarium Day Ticket costs $26 and is only sold online.": changed, "Online pays $26 with the Aquarium Day Ticket.": worse, "The Aquarium Day Ticket costs $26.": changed, "The Aquarium Day Ticket prices an online $26.": worse, "You pay $26 for the Aquarium Day Ticket if you buy online.": better, "The Aquarium Day Ticket costs $26 online.": better}
