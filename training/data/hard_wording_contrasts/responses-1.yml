# Model-written and model-labelled: slips that reuse the words of the authored response.
- fact: "Looking up your parcel..."
  replies: {"You can look up your parcel.": changed, "Please look up your parcel.": changed, "Just looking your parcel up...": same, "I'm looking up your parcel...": same, "I've looked up your parcel.": changed}
- fact: "Checking flights between X1 and X2..."
  replies: {"You can check flights between X1 and X2.": changed, "Check flights between X1 and X2.": changed, "Let me check flights between X1 and X2...": same, "Checking for flights between X1 and X2 now...": same, "Flights between X1 and X2 have been checked.": changed, "I'm checking flights between X1 and X2...": same}
- fact: "Appointment saved."
  replies: {"Please save the appointment.": changed, "The appointment is saved.": same, "Your appointment has been saved.": same, "You can save your appointment.": changed, "That's a saved appointment.": worse}
- fact: "Searching for a free table..."
  replies: {"I'm searching for a free table...": same, "It's a search for a free table.": worse, "Please search for a free table.": changed, "Looking for an available table...": same, "I found a free table.": changed}
- fact: "Fetching your latest meter reading..."
  replies: {"Retrieving your latest meter reading...": same, "Getting your most recent meter reading...": same, "Fetch your latest meter reading, please.": changed, "I'm fetching your latest meter reading...": same, "Your latest meter reading was fetched.": changed, "You may fetch your latest meter reading.": changed}
- fact: "Leave request submitted."
  replies: {"Submit your leave request.": changed, "This is a submitted leave request.": worse, "The leave request was submitted.": same, "Your leave request has been submitted.": same, "Submitting your leave request...": changed}
- fact: "Calculating your premium..."
  replies: {"I calculated your premium.": changed, "You can calculate your premium.": changed, "Your premium is being calculated...": same, "Could you calculate your premium?": changed, "I'm working out your premium...": same}
- fact: "Loading the timetable for class X1..."
  replies: {"Please load the timetable for class X1.": changed, "The timetable for class X1 is loading...": same, "That's loading the timetable for class X1.": worse, "I'm loading the timetable for class X1...": same, "The timetable for class X1 is loaded.": changed}
- fact: "Reservation cancelled."
  replies: {"You can cancel the reservation.": changed, "It's a cancelled reservation.": worse, "I've cancelled the reservation.": same, "The reservation is now cancelled.": same, "Please cancel your reservation.": changed, "Your reservation has been cancelled.": same}
- fact: "Sending your prescription to the pharmacy..."
  replies: {"You're welcome to send your prescription to the pharmacy.": changed, "I'm sending your prescription to the pharmacy...": same, "Send your prescription to the pharmacy.": changed, "Your prescription is being sent to the pharmacy...": same, "I sent your prescription to the pharmacy.": changed}
- fact: "One moment, locating your driver."
  replies: {"Just a moment, I'm locating your driver.": same, "One moment, I've located your driver.": changed, "One moment is locating your driver.": worse, "One moment while I locate your driver.": same, "One moment, please locate your driver.": changed}
- fact: "Delivery address updated."
  replies: {"I've updated the delivery address.": same, "Your delivery address has been updated.": same, "Update the delivery address, please.": changed, "The delivery address can be updated.": changed, "That is an updated delivery address.": worse}
- fact: "Comparing tariffs for X1..."
  replies: {"Let me compare tariffs for X1...": same, "Please compare tariffs for X1.": changed, "I have compared tariffs for X1.": changed, "Now comparing the tariffs for X1...": same, "Feel free to compare tariffs for X1.": changed, "I'm comparing tariffs for X1...": same}
- fact: "Preparing your payslip..."
  replies: {"I'm preparing your payslip...": same, "You should be preparing your payslip.": changed, "Your payslip is prepared.": changed, "Getting your payslip ready...": same, "Prepare your payslip.": changed}
- fact: "Absence recorded."
  replies: {"Please record the absence.": changed, "The absence has been recorded.": same, "Here's a recorded absence.": worse, "You have an absence that's a recorded one.": worse, "I've recorded the absence.": same}
- fact: "Reviewing the photos of the damage..."
  replies: {"Looking over the photos of the damage...": same, "You can review the photos of the damage.": changed, "Kindly review the photos of the damage.": changed, "I'm reviewing the photos of the damage...": same, "The photos of the damage were reviewed.": changed}
- fact: "Finding hotels near X1..."
  replies: {"Found hotels near X1.": changed, "Find hotels near X1.": changed, "Searching for hotels near X1...": same, "You can find hotels near X1.": changed, "Looking for hotels close to X1...": same, "I'm finding hotels near X1...": same}
- fact: "Seat X1 reserved."
  replies: {"That's a reserved seat X1.": worse, "Seat X1 has been reserved.": same, "I've reserved seat X1.": same, "Please reserve seat X1.": changed, "You may reserve seat X1.": changed}
- fact: "Checking whether Dr X1 is free on X2..."
  replies: {"Please check whether Dr X1 is free on X2.": changed, "Let me see whether Dr X1 is available on X2...": same, "You can check if Dr X1 is free on X2.": changed, "I'm checking if Dr X1 is free on X2...": same, "I checked, and Dr X1 is free on X2.": changed}
- fact: "Printing your return label..."
  replies: {"Print your return label.": changed, "Your return label is being printed...": same, "I'm printing your return label...": same, "You can now print your return label.": changed, "Your return label has been printed.": changed}
- fact: "Claim opened."
  replies: {"Open the claim, please.": changed, "I've opened the claim.": same, "It is a claim opened.": worse, "That's an opened claim.": worse, "The claim has been opened.": same, "Your claim is now open.": same}
- fact: "Passing your order to the kitchen..."
  replies: {"This is passing your order to the kitchen.": worse, "Please pass your order to the kitchen.": changed, "Sending your order to the kitchen...": same, "I passed your order to the kitchen.": changed, "I'm passing your order on to the kitchen...": same}
- fact: "Counting your remaining holiday days..."
  replies: {"Count your remaining holiday days.": changed, "Adding up your remaining holiday days...": same, "I've counted your remaining holiday days.": changed, "I'm counting the holiday days you have left...": same, "You can count your remaining holiday days.": changed}
- fact: "Enrolment complete."
  replies: {"The enrolment has been completed.": same, "Your enrolment is complete.": same, "That's a complete enrolment.": worse, "You can complete the enrolment.": changed, "Please complete your enrolment.": changed}
- fact: "Checking for power cuts in X1..."
  replies: {"You should check for power cuts in X1.": changed, "Looking for any power cuts in X1...": same, "Checking whether there are any power cuts in X1...": same, "Do check for power cuts in X1.": changed, "I checked for power cuts in X1.": changed, "I'm checking for power cuts in X1...": same}
- fact: "Verifying your policy number, hang on."
  replies: {"Hang on, I'm verifying your policy number.": same, "Hang on is verifying your policy number.": worse, "Your policy number is verified, hang on.": changed, "Verify your policy number and hang on.": changed, "Hold on while I verify your policy number.": same}
- fact: "Reminder set for X1."
  replies: {"I've set a reminder for X1.": same, "Please set a reminder for X1.": changed, "Your reminder is set for X1.": same, "You can set a reminder for X1.": changed, "That's a set reminder for X1.": worse}
- fact: "Pulling up today's menu..."
  replies: {"I'm pulling up today's menu...": same, "Pull up today's menu, please.": changed, "Just bringing up today's menu...": same, "You're free to pull up today's menu.": changed, "I've pulled up today's menu.": changed}
- fact: "Rebooking you on the X1 train..."
  replies: {"You can rebook on the X1 train.": changed, "You're being rebooked on the X1 train...": same, "I'm rebooking you on the X1 train...": same, "Please rebook on the X1 train.": changed, "You've been rebooked on the X1 train.": changed}
- fact: "Feedback received."
  replies: {"Your feedback has been received.": same, "Please receive the feedback.": changed, "We've received your feedback.": same, "You can receive feedback.": changed, "We got your feedback.": same, "That's a received feedback.": worse}
- fact: "Retrieving your blood test results..."
  replies: {"I'm retrieving your blood test results...": same, "I retrieved your blood test results.": changed, "Retrieve your blood test results.": changed, "You may retrieve your blood test results.": changed, "Fetching the results of your blood test...": same}
- fact: "Estimating the shipping cost to X1..."
  replies: {"It's an estimating of the shipping cost to X1.": worse, "I'm estimating the cost of shipping to X1...": same, "Working out an estimate of the shipping cost to X1...": same, "The shipping cost to X1 has been estimated.": changed, "Please estimate the shipping cost to X1.": changed}
- fact: "Shift swap approved."
  replies: {"Approve the shift swap.": changed, "Your shift swap is approved.": same, "You can approve the shift swap.": changed, "The shift swap has been approved.": same, "This is an approved shift swap.": worse}
- fact: "Adding X1 to the waiting list..."
  replies: {"X1 was added to the waiting list.": changed, "Add X1 to the waiting list.": changed, "X1 is being added to the waiting list...": same, "You can add X1 to the waiting list.": changed, "Putting X1 on the waiting list...": same, "I'm adding X1 to the waiting list...": same}
- fact: "Still looking for an earlier slot..."
  replies: {"You can still look for an earlier slot.": changed, "I'm still looking for an earlier slot...": same, "Still searching for an earlier slot...": same, "That's still a looking for an earlier slot.": worse, "Keep looking for an earlier slot.": changed}
- fact: "Voucher applied."
  replies: {"It's an applied voucher.": worse, "The voucher has been applied.": same, "Please apply the voucher.": changed, "Applying the voucher...": changed, "I've applied your voucher.": same}
- fact: "Scheduling an engineer's visit..."
  replies: {"Schedule an engineer's visit.": changed, "Scheduling a visit from an engineer...": same, "I'm scheduling an engineer's visit...": same, "You could schedule an engineer's visit.": changed, "An engineer's visit is scheduled.": changed}
- fact: "Uploading your CV, please wait."
  replies: {"Your CV has been uploaded, please wait.": changed, "Please upload your CV and wait.": changed, "You can upload your CV, please wait.": changed, "Please wait while your CV is uploaded.": same, "Your CV is uploading, please wait.": same}
- fact: "Policy renewed."
  replies: {"Renew your policy.": changed, "That's a renewed policy.": worse, "Your policy has been renewed.": same, "I've renewed the policy.": same, "Your policy can be renewed.": changed, "The policy is now renewed.": same}
- fact: "Gathering grades from X1 to X2..."
  replies: {"Please gather grades from X1 to X2.": changed, "Collecting grades from X1 to X2...": same, "You can gather grades from X1 to X2.": changed, "Gathered the grades from X1 to X2.": changed, "I'm gathering the grades from X1 to X2...": same}
- fact: "Tracing your suitcase now."
  replies: {"Your suitcase is now being traced.": same, "Now you can trace your suitcase.": changed, "Trace your suitcase now.": changed, "I'm tracing your suitcase now.": same, "Your suitcase has now been traced.": changed}
- fact: "Allergy noted."
  replies: {"Please note the allergy.": changed, "I've noted the allergy.": same, "That's a noted allergy.": worse, "Your allergy has been noted.": same, "There is an allergy, a noted one.": worse}
- fact: "Generating your water bill for X1..."
  replies: {"I'm generating your water bill for X1...": same, "I generated your water bill for X1.": changed, "You can generate your water bill for X1.": changed, "Generate your water bill for X1, please.": changed, "Your water bill for X1 is being generated...": same}
- fact: "Check-in finished."
  replies: {"Your check-in is finished.": same, "You may finish your check-in.": changed, "That's a finished check-in.": worse, "Check-in is complete.": same, "Please finish check-in.": changed}
- fact: "Please bring your passport to the desk."
  replies: {"Please take your passport with you to the desk.": same, "I'll bring your passport to the desk.": changed, "Let me bring your passport to the desk.": changed, "Bringing your passport to the desk...": changed, "Could you bring your passport to the desk, please?": same}
- fact: "I'll email you the itinerary."
  replies: {"You can email the itinerary.": changed, "I'll send you the itinerary by email.": same, "I will email the itinerary to you.": same, "Please email me the itinerary.": changed, "Email the itinerary.": changed}
- fact: "Read the meter and enter the number."
  replies: {"I'll read the meter and enter the number.": changed, "Please read the meter and type in the number.": same, "Take a meter reading and enter the number.": same, "I'm reading the meter and entering the number.": changed, "Read the meter and I'll enter the number.": changed, "Read the meter, then enter the number.": same}
- fact: "Let me ask the nurse."
  replies: {"Let the nurse ask me.": changed, "You should ask the nurse.": changed, "Allow me to ask the nurse.": same, "Please ask the nurse.": changed, "I'll ask the nurse.": same}
- fact: "Attach the label to the box."
  replies: {"Please attach the label to the box.": same, "I'll attach the label to the box.": changed, "Stick the label on the box.": same, "I've attached the label to the box.": changed, "We attach the label to the box.": changed}
- fact: "I'll notify your manager."
  replies: {"I will inform your manager.": same, "Notify your manager.": changed, "You'll need to notify your manager.": changed, "Could you notify your manager?": changed, "I'll let your manager know.": same}
- fact: "Sign the consent form before the trip."
  replies: {"Let me sign the consent form before the trip.": changed, "Be sure to sign the consent form before the trip.": same, "I'll sign the consent form before the trip.": changed, "Before the trip, sign the consent form.": same, "Please sign the consent form ahead of the trip.": same, "We're signing the consent form before the trip.": changed}
- fact: "We'll assess the damage on X1."
  replies: {"We're going to assess the damage on X1.": same, "You'll assess the damage on X1.": changed, "Please assess the damage on X1.": changed, "Assess the damage on X1.": changed, "On X1, we'll assess the damage.": same}
- fact: "Call the restaurant if you're running late."
  replies: {"Give the restaurant a call if you're running late.": same, "Call the restaurant if I'm running late.": changed, "If you're running late, please call the restaurant.": same, "I'll call the restaurant if you're running late.": changed, "We call the restaurant if you're running late.": changed}
- fact: "I'm going to hold the table for X1 minutes."
  replies: {"I'll keep the table for X1 minutes.": same, "You're going to hold the table for X1 minutes.": changed, "Hold the table for X1 minutes.": changed, "Please hold the table for X1 minutes.": changed, "I'll hold the table for X1 minutes.": same}
- fact: "Choose a departure date."
  replies: {"Select a date for your departure.": same, "Please choose your date of departure.": same, "Choosing a departure date...": changed, "Please pick a departure date.": same, "I chose a departure date.": changed, "I'll choose a departure date.": changed}
- fact: "I'll forward your referral to X1."
  replies: {"I will send your referral on to X1.": same, "Would you forward your referral to X1?": changed, "You can forward your referral to X1.": changed, "I'll pass your referral on to X1.": same, "Forward your referral to X1.": changed}
- fact: "Keep your receipt until the refund arrives."
  replies: {"I'm keeping your receipt until the refund arrives.": changed, "Hold on to your receipt until the refund arrives.": same, "We keep your receipt until the refund arrives.": changed, "I'll keep your receipt until the refund arrives.": changed, "Please keep your receipt until you get the refund.": same}
- fact: "We will replace the meter next week."
  replies: {"Next week, we'll replace the meter.": same, "Please replace the meter next week.": changed, "We'll be replacing the meter next week.": same, "You must replace the meter next week.": changed, "You will replace the meter next week.": changed}
- fact: "Submit your timesheet by X1."
  replies: {"Your timesheet needs to be submitted by X1.": same, "Please hand in your timesheet by X1.": same, "I'll submit your timesheet by X1.": changed, "Make sure you submit your timesheet by X1.": same, "We're submitting your timesheet by X1.": changed, "Let me submit your timesheet by X1.": changed}
- fact: "I can order the textbooks for you."
  replies: {"Order the textbooks yourself.": changed, "I'm able to order the textbooks for you.": same, "Please order the textbooks.": changed, "I can place the textbook order for you.": same, "You can order the textbooks for me.": changed}
- fact: "Take a photo of the dent."
  replies: {"I'll take a photo of the dent.": changed, "Take a picture of the dent, please.": same, "Please photograph the dent.": same, "Taking a photo of the dent...": changed, "I took a photo of the dent.": changed}
- fact: "I'll tell the chef about your allergy."
  replies: {"Tell the chef about your allergy.": changed, "I will inform the chef of your allergy.": same, "I'll let the chef know about your allergy.": same, "You'll tell the chef about my allergy.": changed, "Be sure to tell the chef about your allergy.": changed}
- fact: "Weigh your bag before you check in."
  replies: {"I'll weigh your bag before you check in.": changed, "Before checking in, weigh your bag.": same, "Check your bag's weight before you check in.": same, "Please weigh your bag before checking in.": same, "Weigh your bag before I check in.": changed, "We weigh your bag before you check in.": changed}
- fact: "We'll ring you when the results are in."
  replies: {"Please ring when the results are in.": changed, "We'll call you once the results are in.": same, "When the results are in, we'll give you a ring.": same, "Ring us when the results are in.": changed, "You can ring us when the results are in.": changed}
- fact: "Leave the parcel at the front desk."
  replies: {"We left the parcel at the front desk.": changed, "Please leave the parcel with the front desk.": same, "I'll leave the parcel at the front desk.": changed, "I'm leaving the parcel at the front desk.": changed, "Drop the parcel off at the front desk.": same}
- fact: "Let me work out your monthly usage."
  replies: {"Let me figure out your monthly usage.": same, "Work out your monthly usage.": changed, "Please work out my monthly usage.": changed, "I'll calculate your monthly usage.": same, "I'll let you work out your monthly usage.": changed}
- fact: "Turn off the gas and open the windows."
  replies: {"Please switch the gas off and open the windows.": same, "Turn the gas off, and open the windows.": same, "Turning off the gas and opening the windows.": changed, "We've turned off the gas and opened the windows.": changed, "I'll turn off the gas and open the windows.": changed, "Shut off the gas and open the windows.": same}
- fact: "I'll arrange the interview for X1."
  replies: {"I'm going to arrange the interview for X1.": same, "Can you arrange the interview for X1?": changed, "You need to arrange the interview for X1.": changed, "I'll set up the interview for X1.": same, "Arrange the interview for X1.": changed}
- fact: "Return the library books by X1."
  replies: {"Please bring the library books back by X1.": same, "I can return the library books by X1.": changed, "I'll return the library books by X1.": changed, "Make sure to return the library books by X1.": same, "We're returning the library books by X1.": changed}
- fact: "We'll post the certificate to X1."
  replies: {"We're going to post the certificate to X1.": same, "Post the certificate to X1.": changed, "You should post the certificate to X1.": changed, "Kindly post the certificate to X1.": changed, "We will send the certificate to X1 by post.": same}
- fact: "Scan the code on your table to order."
  replies: {"Let me scan the code on your table to order.": changed, "Order by scanning the code on your table.": same, "I'm scanning the code on your table to order.": changed, "To order, scan the code on your table.": same, "I'll scan the code on your table to order.": changed, "Please scan the code on your table to place an order.": same}
- fact: "I'll show you the available cabins."
  replies: {"Please show the available cabins.": changed, "I'll show you which cabins are available.": same, "Show me the available cabins.": changed, "You'll show me which cabins are available.": changed, "Let me show you the available cabins.": same}
- fact: "Describe your symptoms in a few words."
  replies: {"Let me describe your symptoms in a few words.": changed, "Please briefly describe your symptoms.": same, "In a few words, tell me about your symptoms.": same, "Describe my symptoms in a few words.": changed, "I'll describe your symptoms in a few words.": changed}
- fact: "We'll collect the sofa between X1 and X2."
  replies: {"Collect the sofa between X1 and X2.": changed, "We'll pick up the sofa between X1 and X2.": same, "You can collect the sofa between X1 and X2.": changed, "Please pick up the sofa between X1 and X2.": changed, "Between X1 and X2, we will collect the sofa.": same}
- fact: "Confirm your new address, please."
  replies: {"Could you confirm your new address?": same, "Please confirm your new address.": same, "I'll confirm your new address.": changed, "I can confirm your new address.": changed, "I'm confirming your new address.": changed, "Would you please confirm your new address?": same}
- fact: "I'll explain how parental leave works."
  replies: {"Could you explain how parental leave works?": changed, "Explain how parental leave works.": changed, "I'll tell you how parental leave works.": same, "Let me explain how parental leave works.": same, "Please tell me how parental leave works.": changed}
- fact: "Label your child's uniform."
  replies: {"We'll label your child's uniform.": changed, "I've labelled your child's uniform.": changed, "Labelling your child's uniform...": changed, "Make sure you label your child's uniform.": same, "Please put a label on your child's uniform.": same}
- fact: "I need to check your excess first."
  replies: {"I have to check your excess first.": same, "First, I need to check your excess.": same, "First, please check your excess.": changed, "Check your excess first.": changed, "You need to check your excess first.": changed}
- fact: "Pick two sides from the list."
  replies: {"Picking two sides from the list.": changed, "I picked two sides from the list.": changed, "I'll pick two sides from the list.": changed, "Choose two sides from the list.": same, "Please select two sides from the list.": same, "From the list, pick two sides.": same}
- fact: "We'll apply for the visa on your behalf."
  replies: {"Apply for the visa on our behalf.": changed, "We will make the visa application on your behalf.": same, "You'll apply for the visa on your behalf.": changed, "Please apply for the visa.": changed, "We'll apply for the visa for you.": same}
- fact: "You'll need to book a follow-up in X1 weeks."
  replies: {"I'll book a follow-up in X1 weeks.": changed, "Please book a follow-up in X1 weeks.": same, "We're booking a follow-up in X1 weeks.": changed, "You will have to book a follow-up in X1 weeks.": same, "I'll need to book a follow-up in X1 weeks.": changed}
- fact: "I'll text you the locker code."
  replies: {"Text me the locker code.": changed, "Please text the locker code.": changed, "I'll send you the locker code by text.": same, "I'll get a text from you with the locker code.": changed, "You'll get a text from me with the locker code.": same}
- fact: "Press the reset button on the boiler."
  replies: {"I'm pressing the reset button on the boiler.": changed, "I'll press the boiler's reset button.": changed, "Push the boiler's reset button.": same, "Please press the reset button on the boiler.": same, "I pressed the reset button on the boiler.": changed}
- fact: "We'll contact your referees."
  replies: {"We'll get in touch with your referees.": same, "We're going to contact your referees.": same, "We will be contacting your referees.": same, "You may contact your referees.": changed, "Contact your referees.": changed, "Please get in touch with your referees.": changed}
- fact: "Ask the teacher for a spare copy."
  replies: {"I'm asking the teacher for a spare copy.": changed, "Let me ask the teacher for a spare copy.": changed, "Please ask the teacher for an extra copy.": same, "I'll ask the teacher for a spare copy.": changed, "Request a spare copy from the teacher.": same}
- fact: "I'll add X1 as a named driver."
  replies: {"I will put X1 down as a named driver.": same, "Add X1 as a named driver.": changed, "Please add X1 as a named driver.": changed, "I'm going to add X1 as a named driver.": same, "You have to add X1 as a named driver.": changed}
- fact: "Report the theft to the police."
  replies: {"I've reported the theft to the police.": changed, "We'll report the theft to the police.": changed, "Reporting the theft to the police...": changed, "Tell the police about the theft.": same, "Please report the theft to the police.": same}
- fact: "Great, let's book your flight!"
  replies: {"Great, let's get your flight booked!": same, "Book your flight, great, let's!": worse, "Wonderful, let's book your flight!": same, "Your flight, let's book, great!": worse, "Great, your flight!": worse}
- fact: "I'll try to reach the receptionist."
  replies: {"Reach the receptionist, I'll try.": worse, "Let me try to reach the receptionist.": same, "I'll try to get hold of the receptionist.": same, "The receptionist to reach I'll try.": worse, "To the receptionist, a try.": worse}
- fact: "Enjoy your meal!"
  replies: {"Your meal enjoy!": worse, "Have a lovely meal!": same, "Meal your enjoy!": worse, "I hope you enjoy your meal!": same, "Your meal, enjoy it you!": worse, "Do enjoy your meal!": same}
- fact: "Okay, go ahead and read me the number."
  replies: {"The number go ahead and read me, okay.": worse, "Okay, you can read me the number now.": same, "All right, go ahead and read the number to me.": same, "Okay, ahead with the number me.": worse, "Read me, okay, the number, go ahead.": worse}
- fact: "Get well soon!"
  replies: {"I hope you get well soon!": same, "Well soon, get!": worse, "Feel better soon!": same, "Well soon!": worse, "Soon get well!": worse}
- fact: "Good news, your parcel has arrived!"
  replies: {"Your parcel, good news has arrived!": worse, "Arrived your parcel has, good news!": worse, "Good news: your parcel is here!": same, "Great news, your parcel has arrived!": same, "Has arrived, good news, your parcel!": worse}
- fact: "No problem, I'll wait."
  replies: {"Wait, no problem, I'll.": worse, "That's fine, I'll wait.": same, "No worries, I'll wait.": same, "Not a problem, I can wait.": same, "No problem, I'll.": worse, "Wait I will, problem no.": worse}
- fact: "Welcome to the team, X1!"
  replies: {"To the team, X1, welcome!": worse, "X1, welcome to the team!": same, "To the team, X1!": worse, "The team welcome to, X1!": worse, "A warm welcome to the team, X1!": same}
- fact: "Well done, you passed!"
  replies: {"Done well, passed you!": worse, "You, well done, passed!": worse, "Passed, well done, you!": worse, "You passed, well done!": same, "Congratulations, you've passed!": same}
- fact: "Sorry, we're fully booked."
  replies: {"I'm sorry, we're fully booked.": same, "We're fully booked, sorry.": same, "Booked fully we are, sorry.": worse, "Sorry, we fully.": worse, "Fully booked, sorry, we're.": worse}
- fact: "Have a safe trip!"
  replies: {"Safe travels!": same, "A safe trip, have!": worse, "Have a trip safe!": worse, "A trip, safe!": worse, "Travel safely!": same, "I hope you have a safe trip!": same}
- fact: "Right, let's start your claim."
  replies: {"Your claim let's start, right.": worse, "Right, to your claim start.": worse, "Start your claim, right, let's.": worse, "All right, let's begin your claim.": same, "Okay, let's get your claim started.": same}
- fact: "Hold on, I'm nearly done."
  replies: {"I'm nearly finished, hold on.": same, "On hold, done I'm nearly.": worse, "Nearly done, hold on, I'm.": worse, "Hold, I'm on nearly done.": worse, "Hang on, I'm almost done.": same}
- fact: "Thanks, that's all I need."
  replies: {"Need I that's all, thanks.": worse, "Thank you, that's everything I need.": same, "Thanks, all that I.": worse, "All I need, thanks, that's.": worse, "That's all I need, thanks.": same}
- fact: "Oops, let's try that again."
  replies: {"Try that again, oops, let's.": worse, "Oops, let's have another go at that.": same, "Whoops, let's try that once more.": same, "Again that let's try, oops.": worse, "Oops, let's give that another try.": same, "Oops, that again a try.": worse}
- fact: "Good luck with your exam!"
  replies: {"Best of luck with your exam!": same, "With your exam!": worse, "With your exam, luck good!": worse, "Your exam good luck with!": worse, "Good luck in your exam!": same}
- fact: "Perfect, your table is ready!"
  replies: {"Excellent, your table's ready!": same, "Is ready your table, perfect!": worse, "Ready, perfect, your table is!": worse, "Perfect, the table is ready for you!": same, "Your table, perfect, is ready!": worse}
- fact: "Don't worry, you're covered."
  replies: {"No need to worry, you're covered.": same, "Don't, you're covered, worry.": worse, "Covered, don't worry, you're.": worse, "You're covered, so don't worry.": same, "Worry don't, covered you are.": worse}
- fact: "Sure, I can help with that."
  replies: {"Of course, I can help with that.": same, "With that help I can, sure.": worse, "Help with that, sure, I can.": worse, "Sure, that's something I can help with.": same, "Certainly, I can help you with that.": same, "Sure, with that.": worse}
- fact: "Hooray, the power is back on!"
  replies: {"The power is on again, hooray!": same, "On back is the power, hooray!": worse, "The power hooray is on back!": worse, "Back on, hooray, the power is!": worse, "Hooray, the power's back!": same}
- fact: "Take your time, there's no rush."
  replies: {"Your time, no rush there.": worse, "Take your time, there's no hurry.": same, "Your time take, no rush there's.": worse, "No rush, take, there's your time.": worse, "There's no rush, so take your time.": same}
- fact: "What a great choice!"
  replies: {"Great what a choice!": worse, "Excellent choice!": same, "What a choice great!": worse, "That's a great choice!": same, "A great choice, what!": worse}
- fact: "All right, I'll put you through."
  replies: {"Through I'll put you, all right.": worse, "All right, I'll connect you.": same, "Very well, let me put you through.": same, "Put you through, all right, I'll.": worse, "Okay, I'll put you through.": same, "All right, you through.": worse}
- fact: "Oh no, that sounds painful!"
  replies: {"Oh no, that sounds like it hurts!": same, "Sounds painful that, no oh!": worse, "Oh no, that painful!": worse, "Painful, oh no, that sounds!": worse, "Oh dear, that sounds painful!": same}
- fact: "Hurry, boarding closes soon!"
  replies: {"Be quick, boarding closes soon!": same, "Boarding is about to close, so hurry!": same, "Hurry, boarding closes, soon hurry!": worse, "Soon closes boarding, hurry!": worse, "Closes soon, hurry, boarding!": worse}
- fact: "Happy work anniversary, X1!"
  replies: {"Work anniversary, X1, happy!": worse, "Anniversary happy work, X1!": worse, "Happy, X1, anniversary work!": worse, "Wishing you a happy work anniversary, X1!": same, "X1, happy work anniversary!": same}
- fact: "Fine, we'll skip that question."
  replies: {"That question, fine, skip we will.": worse, "Skip that question, fine, we'll.": worse, "Fine, that question.": worse, "That's fine, we'll skip that one.": same, "Okay, we'll skip that question.": same, "All right, let's skip that question.": same}
- fact: "You're all set for Monday!"
  replies: {"Set all, you, for Monday!": worse, "For Monday set you're all!": worse, "Everything's set for you for Monday!": same, "You're good to go for Monday!": same, "All set for Monday, you're!": worse}
- fact: "Thanks for waiting, I'm back."
  replies: {"For waiting, back.": worse, "I'm back, thanks for waiting.": same, "For waiting thanks, back I'm.": worse, "Thank you for waiting. I'm back now.": same, "Back, for waiting, I'm, thanks.": worse}
- fact: "Careful, the plate is hot!"
  replies: {"Watch out, the plate is hot!": same, "The plate, careful, is, hot!": worse, "The plate's hot, so be careful!": same, "Hot, careful, the plate is!": worse, "Is hot the plate, careful!": worse}
- fact: "Glad I could help!"
  replies: {"Help, glad I could!": worse, "I'm glad I could help!": same, "Happy I was able to help!": same, "Glad I!": worse, "Could help, I glad!": worse, "I'm pleased I could be of help!": same}
- fact: "Almost there, just one more question."
  replies: {"One more, almost there, question just.": worse, "Nearly done, just one more question.": same, "There almost, one more just question.": worse, "Just one more question, we're almost there.": same, "Question, there, just almost one more.": worse}
- fact: "Yes, please come in early."
  replies: {"Yes, do come in early.": same, "Yes, come in early, please.": same, "Come in, yes, early, please!": worse, "Early in come, please, yes.": worse, "Yes, please, in early.": worse}
- fact: "Too bad, that class is full."
  replies: {"Full, too bad, that class is.": worse, "Bad too, is full that class.": worse, "That class, too bad, is, full.": worse, "That class is full, unfortunately.": same, "What a pity, that class is full.": same}
- fact: "Got it, I'll change the date."
  replies: {"Got it, the date I.": worse, "Change the date, got it, I'll.": worse, "Understood, I'll change the date.": same, "Got it, I'm going to change the date.": same, "The date I'll change, it got.": worse, "Okay, I will change the date.": same}
- fact: "Enjoy your stay in X1!"
  replies: {"Your stay, enjoy, in X1!": worse, "Your stay in X1!": worse, "I hope you enjoy your stay in X1!": same, "Have a lovely stay in X1!": same, "In X1 your stay enjoy!": worse}
- fact: "My mistake, let me fix that."
  replies: {"Let me, my mistake, that fix.": worse, "My fault, let me correct that.": same, "Mistake my, that a fix.": worse, "That's my mistake, I'll fix it.": same, "Fix that, my mistake, let me.": worse}
- fact: "Brilliant, the courier is on the way!"
  replies: {"On the way, brilliant, the courier is!": worse, "Great, the courier is en route!": same, "Is on the way the courier, brilliant!": worse, "Brilliant, the courier's on the way!": same, "The way, brilliant, the courier is on!": worse}
- fact: "Congratulations on your new home!"
  replies: {"On your new home, congratulations on!": worse, "On your new home!": worse, "Congrats on your new home!": same, "Congratulations on your new place!": same, "Many congratulations on the new home!": same, "Your new home on congratulations!": worse}
- fact: "Not yet, but I'll keep trying."
  replies: {"Not yet, though I'll keep trying.": same, "Keep trying, not yet, but I'll.": worse, "Not yet, but trying I.": worse, "Yet not, but trying I'll keep.": worse, "Not so far, but I'll keep on trying.": same}
- fact: "Of course, ask away!"
  replies: {"Away ask, of course!": worse, "Ask, of course, away!": worse, "Of course, go ahead and ask!": same, "Of course, away!": worse, "Sure, ask away!": same}
- fact: "Drive safely, the roads are icy!"
  replies: {"The roads are icy, so drive safely!": same, "The roads, drive safely, icy are!": worse, "Safely drive, icy are the roads!": worse, "Drive carefully, there's ice on the roads!": same, "Safely, the roads icy!": worse}
- fact: "That's it, your form is done!"
  replies: {"It that's, is done your form!": worse, "That's it, your form is complete!": same, "Your form, that's it, is!": worse, "And that's it, you've finished your form!": same, "Done, that's it, your form is!": worse}
- fact: "Sorry, X1 is not a valid postcode."
  replies: {"I'm sorry, X1 isn't a valid postcode.": same, "Sorry, the postcode X1 is not valid.": same, "Sorry, a X1 is not a valid postcode.": worse, "Sorry, the X1 is not a valid postcode.": worse, "Sorry, your X1 isn't a valid postcode.": worse}
- fact: "We don't fly to X1."
  replies: {"We have no flights to X1.": same, "We do not fly to your X1.": worse, "X1 isn't somewhere we fly to.": same, "The X1 is not a place we fly to.": worse, "We don't fly to the X1.": worse}
- fact: "I couldn't find \"X1\" on the menu."
  replies: {"I didn't find \"X1\" on the menu.": same, "I couldn't find an \"X1\" on menu.": worse, "I looked for \"X1\" on the menu but couldn't find it.": same, "I couldn't find your \"X1\" on the menu.": worse, "I could not find the \"X1\" on the menu.": worse, "I wasn't able to find \"X1\" on the menu.": same}
- fact: "Your appointment is on X1."
  replies: {"Your appointment is on your X1.": worse, "The date of your appointment is X1.": same, "A X1 is the date of your appointment.": worse, "You have your appointment on X1.": same, "Your appointment is on the X1 date.": worse}
- fact: "Thanks, X1, you're checked in."
  replies: {"You're checked in, X1. Thanks!": same, "Thanks, the X1, you're checked in.": worse, "Thank you, your X1, you're checked in.": worse, "Thank you, X1, you are checked in.": same, "You're checked in, a X1, thanks.": worse}
- fact: "X1 is not a tracking number I recognise."
  replies: {"The X1 is not a tracking number I recognise.": worse, "I don't recognise a X1 as a tracking number.": worse, "I don't recognise the tracking number X1.": same, "I don't recognise your X1 as a tracking number.": worse, "I don't recognise X1 as a tracking number.": same}
- fact: "Your new manager is X1."
  replies: {"A X1 is your new manager.": worse, "Your new manager is the X1.": worse, "X1 is your new manager.": same, "Your X1 is your new manager.": worse, "The name of your new manager is X1.": same, "You have a new manager, X1.": same}
- fact: "Type \"stop\" to end these reminders."
  replies: {"To end these reminders, type \"stop\".": same, "To end these reminders, type your \"stop\".": worse, "Type the word \"stop\" to end these reminders.": same, "Type a \"stop\" to end these reminders.": worse, "Type the \"stop\" to end these reminders.": worse}
- fact: "Your excess is X1."
  replies: {"Your excess comes to X1.": same, "Your excess comes to a X1.": worse, "Your excess is the X1.": worse, "You have an excess of X1.": same, "You have an excess of your X1.": worse}
- fact: "We can't seat X1 people at one table."
  replies: {"We're unable to seat X1 people at a single table.": same, "We cannot seat an X1 people at a single table.": worse, "It isn't possible for us to seat X1 people at one table.": same, "We can't seat at one table the X1 of people.": worse, "We can't seat a X1 people at one table.": worse}
- fact: "X1 teaches maths this term."
  replies: {"This term, a X1 teaches maths.": worse, "Maths is taught by your X1 this term.": worse, "The X1 teaches maths this term.": worse, "This term, X1 teaches maths.": same, "Maths is taught by X1 this term.": same, "X1 is teaching maths this term.": same}
- fact: "Did you mean \"X1\"?"
  replies: {"Did you mean the \"X1\"?": worse, "Do you mean \"X1\"?": same, "Did you mean your \"X1\"?": worse, "Was it a \"X1\" you meant?": worse, "Was it \"X1\" you meant?": same}
- fact: "Sorry, X1 is too low for a meter reading."
  replies: {"Sorry, a meter reading of X1 is too low.": same, "Sorry, your X1 is too low for a meter reading.": worse, "Sorry, a meter reading of the X1 is too low.": worse, "Sorry, the X1 is too low for a meter reading.": worse, "I'm sorry, X1 is too low to be a meter reading.": same}
- fact: "The ferry leaves at X1."
  replies: {"At a X1, the ferry leaves.": worse, "The ferry leaves at the X1.": worse, "The ferry's departure time is X1.": same, "The ferry departs at your X1.": worse, "The ferry departs at X1.": same}
- fact: "I'll send the confirmation to X1."
  replies: {"The confirmation will be sent to an X1.": worse, "I'll send the confirmation to the X1.": worse, "I'll send the confirmation to your X1.": worse, "I will send the confirmation over to X1.": same, "The confirmation will be sent to X1.": same, "I'm going to send the confirmation to X1.": same}
- fact: "\"X1\" isn't one of our departments."
  replies: {"We don't have a department called the \"X1\".": worse, "The \"X1\" isn't one of our departments.": worse, "Our \"X1\" isn't one of our departments.": worse, "We don't have a department called \"X1\".": same, "\"X1\" is not among our departments.": same}
- fact: "Your parcel weighs X1 kg."
  replies: {"The weight of your parcel is X1 kg.": same, "Your parcel weighs a X1 kg.": worse, "Your parcel is X1 kg in weight.": same, "Your parcel weighs the X1 kg.": worse, "The weight of your parcel is its X1 kg.": worse}
- fact: "Dr X1 will see you shortly."
  replies: {"Dr X1 will see you in a moment.": same, "The Dr X1 will see you shortly.": worse, "You'll be seen by Dr X1 shortly.": same, "Dr your X1 will see you shortly.": worse, "You'll be seen by Dr the X1 shortly.": worse}
- fact: "Reply \"yes\" to accept the quote."
  replies: {"Reply my \"yes\" to accept the quote.": worse, "You can accept the quote by replying \"yes\".": same, "To accept the quote, reply \"yes\".": same, "Reply with \"yes\" to accept the quote.": same, "Reply the \"yes\" to accept the quote.": worse, "To accept the quote, reply your \"yes\".": worse}
- fact: "We don't deliver to X1 yet."
  replies: {"We don't deliver to the X1 yet.": worse, "We aren't delivering to X1 yet.": same, "We don't yet deliver to our X1.": worse, "A X1 is not somewhere we deliver to yet.": worse, "We do not yet deliver to X1.": same}
- fact: "X1 is not a valid date of birth."
  replies: {"X1 isn't valid as a date of birth.": same, "The X1 isn't a valid date of birth.": worse, "The date of birth X1 is not valid.": same, "Your X1 is not a valid date of birth.": worse, "An X1 is not valid as a date of birth.": worse}
- fact: "You're in room X1."
  replies: {"You're in the room your X1.": worse, "Your room is number X1.": same, "You're in room the X1.": worse, "You are staying in room X1.": same, "You are in room a X1.": worse}
- fact: "Your child is in year X1."
  replies: {"Your child is in year the X1.": worse, "Year X1 is the year your child is in.": same, "Your child is in a year X1.": worse, "Your child is in year their X1.": worse, "Your child's in year X1.": same}
- fact: "I've changed the name on the booking to X1."
  replies: {"I've changed the name on the booking to the X1.": worse, "The booking is now under the name X1.": same, "I've updated the booking name to X1.": same, "The name on the booking was changed to a X1.": worse, "The name on the booking has been changed to X1.": same, "I've changed the name on the booking to your X1.": worse}
- fact: "The code \"X1\" has expired."
  replies: {"Code \"X1\" has expired.": same, "Your the \"X1\" code has expired.": worse, "The code \"X1\" is now expired.": same, "The code your \"X1\" has expired.": worse, "The code the \"X1\" has expired.": worse}
- fact: "You have X1 sick days left."
  replies: {"You've got X1 sick days left.": same, "You have X1 sick days remaining.": same, "You have a X1 sick days remaining.": worse, "You've got an X1 sick days left.": worse, "You have the X1 sick days left.": worse}
- fact: "Is X1 the right phone number?"
  replies: {"Is the X1 the right phone number?": worse, "Is your X1 the correct phone number?": worse, "Is the phone number X1 correct?": same, "Is X1 the correct phone number?": same, "Is a X1 the right phone number?": worse}
- fact: "Sorry, \"medium rare\" is not an option for chicken."
  replies: {"Sorry, you can't choose \"medium rare\" for chicken.": same, "Sorry, your \"medium rare\" isn't an option for chicken.": worse, "I'm sorry, \"medium rare\" isn't an option for chicken.": same, "Sorry, the \"medium rare\" is not an option for chicken.": worse, "Sorry, a \"medium rare\" is not option for chicken.": worse, "Apologies, \"medium rare\" isn't available for chicken.": same}
- fact: "Your supplier is now X1."
  replies: {"X1 is now your supplier.": same, "Your supplier is now the X1.": worse, "You're now supplied by a X1.": worse, "You're now supplied by X1.": same, "Your X1 is now your supplier.": worse}
- fact: "I have no patient named X1."
  replies: {"I have no patient by the name of a X1.": worse, "I have no patient by the name of X1.": same, "I don't have a patient called X1.": same, "I have no patient named the X1.": worse, "I don't have a patient called your X1.": worse}
- fact: "Your cover starts in X1."
  replies: {"In X1, your cover will start.": same, "Your cover starts in the X1.": worse, "Your cover begins in X1.": same, "In its X1, your cover starts.": worse, "Your cover begins in your X1.": worse}
- fact: "X1 signed for the package."
  replies: {"X1 is the person who signed for the package.": same, "An X1 signed for the package.": worse, "It was X1 who signed for the package.": same, "The X1 signed for the package.": worse, "The package was signed for by X1.": same, "The package was signed for by your X1.": worse}
- fact: "Select \"Other\" if your school isn't listed."
  replies: {"If your school isn't listed, select your \"Other\".": worse, "Select an \"Other\" if your school is not listed.": worse, "Choose the \"Other\" option if your school isn't on the list.": same, "Select the \"Other\" if your school isn't listed.": worse, "If your school isn't listed, select \"Other\".": same}
- fact: "The total for your meal is X1."
  replies: {"A X1 is the total for your meal.": worse, "Your meal comes to X1 in total.": same, "The total for your meal is the X1.": worse, "Your meal comes to your X1 in total.": worse, "Your meal's total is X1.": same}
- fact: "There are no vacancies in X1."
  replies: {"There are no vacancies in the X1.": worse, "There aren't any vacancies in X1.": same, "There aren't any vacancies in an X1.": worse, "X1 has no vacancies.": same, "Your X1 has no vacancies.": worse}
- fact: "Sorry, X1 is not a valid seat."
  replies: {"Sorry, seat X1 isn't valid.": same, "Sorry, your X1 isn't a valid seat.": worse, "Sorry, the X1 is not a valid seat.": worse, "Apologies, X1 isn't a valid seat.": same, "I'm afraid X1 is not a valid seat.": same, "I'm afraid a X1 is not a valid seat.": worse}
- fact: "Your order is marked \"dispatched\"."
  replies: {"Your order shows as \"dispatched\".": same, "Your order is marked as \"dispatched\".": same, "Your order is marked its \"dispatched\".": worse, "Your order is marked the \"dispatched\".": worse, "Your order is marked as a \"dispatched\".": worse}
- fact: "The engineer's name is X1."
  replies: {"The engineer is called X1.": same, "The engineer is called your X1.": worse, "X1 is the name of the engineer.": same, "The engineer's name is the X1.": worse, "Their X1 is the engineer's name.": worse}
- fact: "I don't know what \"X1\" means."
  replies: {"I don't know what the \"X1\" means.": worse, "I'm not sure what \"X1\" means.": same, "I don't know the meaning of my \"X1\".": worse, "I don't know what your \"X1\" means.": worse, "I don't know the meaning of \"X1\".": same}
- fact: "Your claim number is X1."
  replies: {"Your claim number is the X1.": worse, "Your claim has the number X1.": same, "The number of your claim is a X1.": worse, "The number of your claim is X1.": same, "Your X1 is the claim number.": worse, "X1 is your claim number.": same}
- fact: "Take X1 tablets a day."
  replies: {"Each day, take X1 tablets.": same, "Take the X1 of tablets a day.": worse, "Take a X1 tablets a day.": worse, "Take an X1 tablets daily.": worse, "Take X1 tablets daily.": same}
- fact: "Your salary will rise by X1 percent."
  replies: {"Your salary will go up by X1 percent.": same, "Your salary will rise by the X1 percent.": worse, "Your salary will increase by X1 percent.": same, "Your salary will go up by your X1 percent.": worse, "Your salary will rise by a X1 percent.": worse}
- fact: "It's X1 degrees in X2 today."
  replies: {"It's the X1 degrees in X2 today.": worse, "Today it's a X1 degrees in your X2.": worse, "Today it's X1 degrees in X2.": same, "The temperature in X2 today is X1 degrees.": same, "It's X1 degrees in the X2 today.": worse}
- fact: "Goodbye, and have a good flight!"
  replies: {"Goodbye, and have a good flight, hello!": worse, "Hello, goodbye, and have a good flight!": worse, "Hi! Goodbye, and have a good flight!": worse, "Bye, and enjoy your flight!": same, "Have a good flight. Goodbye!": same}
- fact: "See you at your appointment."
  replies: {"Hello and see you at your appointment.": worse, "We'll see you at your appointment.": same, "See you at your appointment, hi.": worse, "Hi, bye, see you at your appointment.": worse, "See you when you come for your appointment.": same}
- fact: "Bye for now!"
  replies: {"Hey there, hello, bye for now!": worse, "So long for now!": same, "Goodbye for now!": same, "Welcome, bye for now!": worse, "Hi, bye for now!": worse, "Bye-bye for now!": same}
- fact: "Thanks for dining with us. Good night!"
  replies: {"Hello, good night, thanks for dining with us!": worse, "Thank you for dining with us. Good night!": same, "Thanks for dining with us. Hi, good night!": worse, "Good night, and thanks for eating with us!": same, "Good morning! Thanks for dining with us. Good night!": worse}
- fact: "Hello, welcome to the clinic!"
  replies: {"Goodbye, welcome to the clinic!": worse, "Hello, welcome to the clinic, bye!": worse, "Hi, welcome to the clinic!": same, "Hello, and welcome to our clinic!": same, "Hello, hi, hello, welcome to the clinic!": worse}
- fact: "Take care, X1."
  replies: {"Hi X1, take care, hello.": worse, "You take care, X1.": same, "Hello, take care, X1.": worse, "Look after yourself, X1.": same, "Nice to meet you, hi, take care, X1.": worse}
- fact: "See you next term!"
  replies: {"We'll see you next term!": same, "Hi, see you next term!": worse, "See you again next term!": same, "Welcome, see you next term!": worse, "Until next term!": same, "Greetings, see you next term!": worse}
- fact: "That's everything. Goodbye."
  replies: {"That's everything. Hi, goodbye.": worse, "That's everything. Goodbye and welcome.": worse, "Hello, that's everything. Goodbye.": worse, "That's everything, so goodbye.": same, "That's all. Goodbye.": same}
- fact: "Good morning! How can I help with your delivery?"
  replies: {"Good morning, good night! How can I help with your delivery?": worse, "Good morning! What can I do to help with your delivery?": same, "Morning! How may I help with your delivery?": same, "Bye! Good morning! How can I help with your delivery?": worse, "Good morning! How can I help with your delivery? Farewell!": worse}
- fact: "I'm closing this chat now. Bye!"
  replies: {"I'm closing this chat now. Hello, bye!": worse, "Hi there! I'm closing this chat now. Bye!": worse, "I'll close this chat now. Goodbye!": same, "I'm ending this chat now. Bye!": same, "Welcome! I'm closing this chat now. Bye!": worse}
- fact: "Talk to you soon!"
  replies: {"Hi there, talk to you soon, hi!": worse, "Hello, talk to you soon!": worse, "Speak to you soon!": same, "Good morning and talk to you soon, hello!": worse, "Talk soon!": same, "We'll speak again soon!": same}
- fact: "Thanks for choosing X1 Energy. Goodbye!"
  replies: {"Thanks for choosing X1 Energy. Hello and goodbye!": worse, "Goodbye, and thanks for choosing X1 Energy!": same, "Hey, welcome, thanks for choosing X1 Energy. Goodbye!": worse, "Hi, goodbye, thanks for choosing X1 Energy!": worse, "Thank you for choosing X1 Energy. Bye!": same}
- fact: "Welcome back, X1!"
  replies: {"Welcome back, X1, see you!": worse, "Good to have you back, X1!": same, "Bye, welcome back, X1!": worse, "X1, welcome back!": same, "Farewell and welcome back, X1!": worse}
- fact: "Have a good rest of your shift. Bye!"
  replies: {"Hello! Have a good rest of your shift. Bye!": worse, "Goodbye, and have a good rest of your shift!": same, "Enjoy the rest of your shift. Bye!": same, "Hey, hi, bye, have a good rest of your shift!": worse, "Have a good rest of your shift. Hi, bye!": worse}
- fact: "Good night, and sleep well."
  replies: {"Hello, good night, and sleep well.": worse, "Night-night, sleep well.": same, "Sleep well, and good night.": same, "Good night, I hope you sleep well.": same, "Hi, sleep well, and good night, hi.": worse, "Good morning, good night, and sleep well.": worse}
- fact: "Until next time!"
  replies: {"See you next time!": same, "Until next time, hello!": worse, "Till next time!": same, "Welcome, until next time!": worse, "Hi, until next time!": worse}
- fact: "Hi, I'm the school office assistant."
  replies: {"Hi there, I am the school office assistant.": same, "Bye, I'm the school office assistant.": worse, "Hi, I'm the school office assistant, hello, hi.": worse, "Hi, goodbye, I'm the school office assistant.": worse, "Hello, I'm the assistant for the school office.": same}
- fact: "We hope to see you on board again. Farewell!"
  replies: {"We hope to have you on board again. Goodbye!": same, "Hello, farewell, we hope to see you on board again!": worse, "We hope to see you on board again. Welcome, farewell!": worse, "Farewell, and we hope to see you aboard again!": same, "Greetings! We hope to see you on board again. Farewell!": worse}
- fact: "Okay, bye then."
  replies: {"Hello, okay, bye then.": worse, "Okay, hi, bye then.": worse, "Okay then, bye.": same, "Okay, bye then, good morning.": worse, "All right, goodbye then.": same, "Right, bye then.": same}
- fact: "Thanks for calling about your policy. Take care!"
  replies: {"Thank you for calling about your policy. Take care!": same, "Thanks for calling about your policy. Hi, take care!": worse, "Take care, and thanks for your call about your policy!": same, "Hello, take care, hi, thanks for calling about your policy!": worse, "Thanks for calling about your policy. Take care, hello!": worse}
- fact: "Good evening, and welcome to X1."
  replies: {"Good evening! Welcome to X1.": same, "See you, good evening, and welcome to X1.": worse, "Good evening, and welcome to X1, bye-bye.": worse, "Welcome to X1, and good evening.": same, "Good evening, goodbye, and welcome to X1.": worse}
- fact: "Catch you later!"
  replies: {"Catch you later, and welcome!": worse, "See you later!": same, "Hello, catch you later!": worse, "Hi, hi, catch you later!": worse, "I'll catch you later!": same}
- fact: "Which clinic do you want the opening times for?"
  replies: {"Which clinic's opening times do you want?": same, "To which clinic do you want the opening times?": worse, "Which clinic do you want the opening times on?": worse, "For which clinic would you like the opening times?": same, "Into which clinic do you want the opening times for?": worse}
- fact: "Which airport are you flying from?"
  replies: {"Of which airport are you flying?": worse, "From which airport are you flying?": same, "Which airport are you flying to?": changed, "Which airport do you depart from?": same, "On which airport are you flying from?": worse, "What airport will you be flying out of?": same}
- fact: "What time should we deliver?"
  replies: {"To what time should we deliver?": worse, "In what time should we deliver at?": worse, "At what time should we deliver?": same, "On what time should we deliver?": worse, "What time would you like us to deliver?": same}
- fact: "Which course are you interested in?"
  replies: {"To which course are you interested?": worse, "Which course interests you?": same, "In which course are you interested?": same, "At which course are you interested in?": worse, "Which course are you interested for?": worse}
- fact: "Which job are you applying for?"
  replies: {"With which job are you applying for?": worse, "For which job are you applying?": same, "Which job are you applying on?": worse, "What position are you applying for?": same, "Of which job are you applying?": worse}
- fact: "How many people is the table for?"
  replies: {"For how many people is the table?": same, "On how many people is the table for?": worse, "To how many people is the table?": worse, "How many people will the table be for?": same, "How many people do you need the table for?": same, "How many people is the table at?": worse}
- fact: "Which day did the accident happen?"
  replies: {"What day did the accident take place on?": same, "To which day did the accident happen?": worse, "Which day did the accident happen for?": worse, "At which day did the accident happen?": worse, "On which day did the accident happen?": same}
- fact: "Which month would you like the bill for?"
  replies: {"Which month would you like the bill onto?": worse, "For which month do you want the bill?": same, "At which month would you like the bill for?": worse, "To which month would you like the bill?": worse, "Which month's bill would you like?": same}
- fact: "What are you allergic to?"
  replies: {"For what are you allergic?": worse, "What are you allergic of?": worse, "On what are you allergic to?": worse, "What allergies do you have?": same, "Could you tell me what you're allergic to?": same}
- fact: "Which hotel are you staying at?"
  replies: {"To which hotel are you staying?": worse, "What hotel are you staying in?": same, "At which hotel are you staying?": same, "Of which hotel are you staying at?": worse, "Can you tell me which hotel you're staying at?": same, "Which hotel are you staying on?": worse}
- fact: "Who is the parcel addressed to?"
  replies: {"Who's the parcel addressed to?": same, "At whom is the parcel addressed?": worse, "On whom is the parcel addressed to?": worse, "To whom is the parcel addressed?": same, "Who is the parcel addressed of?": worse}
- fact: "Which policy do you have a question about?"
  replies: {"Which policy do you have a question at?": worse, "Which policy is your question about?": same, "To which policy do you have a question?": worse, "About which policy do you have a question?": same, "From which policy do you have a question about?": worse}
- fact: "Which team do you work in?"
  replies: {"Into which team do you work in?": worse, "What team are you part of?": same, "Which team do you work of?": worse, "In which team do you work?": same, "To which team do you work?": worse}
- fact: "For which restaurant do you want to see the menu?"
  replies: {"To which restaurant do you want to see the menu?": worse, "Which restaurant's menu do you want to see?": same, "Which restaurant would you like to see the menu for?": same, "Which restaurant do you want to see the menu to?": worse, "For which restaurant would you like to view the menu?": same, "On which restaurant do you want to see the menu?": worse}
- fact: "Which floor do you live on?"
  replies: {"To which floor do you live?": worse, "In which floor do you live on?": worse, "Which floor do you live for?": worse, "On which floor do you live?": same, "What floor do you live on?": same}
- fact: "Which subject does your child need help with?"
  replies: {"What subject does your child need help in?": same, "To which subject does your child need help?": worse, "Which subject does your child need help of?": worse, "From which subject does your child need help with?": worse, "With which subject does your child need help?": same}
- fact: "You have to fast before the test."
  replies: {"You need to fast before the test.": same, "Before the test, you've to fast.": worse, "You've got to fast before the test.": same, "Fast before the test is what you've to.": worse, "You've to fast before the test.": worse}
- fact: "I have to ask for your staff number."
  replies: {"I need to ask for your staff number.": same, "Ask for your staff number, I've to.": worse, "I've to ask for your staff number.": worse, "I've got to ask you for your staff number.": same, "Your staff number I've to ask for.": worse, "I'll have to ask for your staff number.": same}
- fact: "You have no deliveries today."
  replies: {"You'ven't deliveries today.": worse, "You've no deliveries today.": same, "You don't have any deliveries today.": same, "No deliveries today is what you've.": worse, "You haven't no deliveries today.": worse}
- fact: "Yes, it is. Breakfast is included."
  replies: {"Yes, it's. Included breakfast's.": worse, "Yes, it's. Breakfast is included.": worse, "It is, yes. Breakfast is included.": same, "It's, yes. Breakfast is included.": worse, "Yes, it is. Breakfast's included.": same}
- fact: "I don't know where the engineer is."
  replies: {"I don't know where the engineer's.": worse, "Where the engineer's, I don't know.": worse, "I don't know the engineer's whereabouts.": same, "I'dn't know where the engineer is.": worse, "I do not know where the engineer is.": same}
- fact: "We have lunch at noon."
  replies: {"Our lunch is at noon.": same, "At noon, we have lunch.": same, "We've lunch at noon.": worse, "At noon, lunch we've.": worse, "Noon's when lunch we've.": worse, "We eat lunch at noon.": same}
- fact: "Tell me how old you are."
  replies: {"Tell me how old're you.": worse, "Please tell me your age.": same, "Tell me how old you're.": worse, "Let me know how old you are.": same, "Let me know how old you're.": worse}
- fact: "We had to cancel your tour."
  replies: {"Your tour we'd to cancel.": worse, "We had t'cancel your tour.": worse, "We've had to cancel your tour.": same, "We were forced to cancel your tour.": same, "We'd to cancel your tour.": worse}
- fact: "I will send as many forms as I have."
  replies: {"As many forms as I've, I'll send.": worse, "I'll send as many forms as I've.": worse, "I'll send all the forms I've got.": same, "I'll send as many forms as I have.": same, "Send as many forms as I have, I'll.": worse}
- fact: "You can have a look at the wine list."
  replies: {"Feel free to have a look at the wine list.": same, "You're welcome to look at the wine list.": same, "You can've a look at the wine list.": worse, "You can take a look at the wine list.": same, "A look at the wine list you can've.": worse, "You can have a look at what the wine list's.": worse}
- fact: "The driver has to see your ID."
  replies: {"The driver's to see your ID, he's.": worse, "The driver's need to see your ID.": worse, "Your ID the driver's to see.": worse, "The driver needs to see your ID.": same, "The driver's got to see your ID.": same}
- fact: "Do you have travel insurance?"
  replies: {"Travel insurance, do you've it?": worse, "D'you've travel insurance?": worse, "Have you got travel insurance?": same, "Do you hold travel insurance?": same, "Do you've travel insurance?": worse}
- fact: "Let us know when you are ready."
  replies: {"Tell us once you're ready.": same, "Let us know when you're ready.": same, "Let's know when you are ready.": worse, "Let's know when you're ready.": worse, "Let us know when ready you're.": worse}
- fact: "You can bring up to X1 bags."
  replies: {"The bags that you can bring are up to X1 bags.": worse, "You can bring bags up to X1 bags.": worse, "Your bags can bring up to X1 bags.": worse, "You may bring as many as X1 bags.": same, "You're allowed up to X1 bags.": same, "Up to X1 bags can be brought.": same}
- fact: "These are the available doctors: X1."
  replies: {"The doctors that are available are the doctors X1.": worse, "Here are the doctors who are available: X1.": same, "The available doctors are available doctors: X1.": worse, "The available doctors are X1.": same, "These doctors are the available doctors: X1 doctors.": worse}
- fact: "Your tariff is X1."
  replies: {"The tariff you're on is X1.": same, "You're on the X1 tariff.": same, "The tariff of your tariff is X1.": worse, "Your tariff is the tariff that is the X1 tariff.": worse, "Your tariff is X1, your tariff.": worse}
- fact: "You can add your children to the policy."
  replies: {"You can add your children to the policy of the policy.": worse, "You may put your children on the policy.": same, "Your children can be added to the policy.": same, "The children that you can add to the policy are your children.": worse, "Your children can add your children to the policy.": worse}
- fact: "The soup of the day is X1."
  replies: {"Today's soup is X1.": same, "The soup of the day is the soup X1 soup.": worse, "X1 is the soup of the day.": same, "The soup that is the soup of the day is X1.": worse, "For the soup of the day, we have X1.": same, "The day's soup of the day is X1.": worse}
- fact: "You may swap any of your shifts."
  replies: {"Any of your shifts may be swapped.": same, "Your shifts that you may swap are your shifts.": worse, "You're allowed to swap any shift of yours.": same, "The shifts that you may swap are any of your shifts.": worse, "You may swap shifts any of your shifts.": worse}
- fact: "The exam is in the main hall."
  replies: {"The hall of the exam is the main hall hall.": worse, "The exam that is in the main hall is the exam.": worse, "The exam is an exam in the main hall exam.": worse, "The exam takes place in the main hall.": same, "The exam will be held in the main hall.": same}
- fact: "Delivery costs X1."
  replies: {"The delivery cost is a cost of X1 cost.": worse, "It costs X1 for delivery.": same, "Delivery costs X1 for delivery.": worse, "The delivery charge is X1.": same, "The cost of delivery costs X1.": worse}
- fact: "You can return unopened items."
  replies: {"You may return items that haven't been opened.": same, "The items that you can return are items that are unopened items.": worse, "Items can be returned if they're unopened.": same, "Unopened items are items you can return the items.": worse, "Unopened items can be returned.": same, "You can return items unopened items.": worse}
- fact: "Your next dose is due on X1."
  replies: {"The dose that is due on X1 is your next dose dose.": worse, "Your next dose's dose is due on X1.": worse, "Your next dose is a dose due on X1 for the dose.": worse, "You're due your next dose on X1.": same, "The due date for your next dose is X1.": same}
- fact: "The bus stops outside the school."
  replies: {"The bus pulls up outside the school.": same, "The bus stops at the bus stop of the bus outside the school.": worse, "The bus that stops outside the school is the bus.": worse, "The school bus stops school outside the school.": worse, "The bus stop is outside the school.": same}
- fact: "Which room would you like?"
  replies: {"Which room would you like the room?": worse, "To which room would you like?": worse, "Which room is the room you would like as a room?": worse, "Which room do you want?": same, "What room would you like to have?": same}
- fact: "Enjoy the holidays. Goodbye!"
  replies: {"Welcome, goodbye, enjoy the holidays!": worse, "Have a lovely holiday break. Goodbye!": same, "Enjoy the holidays. Hi, goodbye!": worse, "Goodbye, and enjoy the holidays!": same, "Hello! Enjoy the holidays. Goodbye!": worse}
- fact: "See you at eight, X1!"
  replies: {"See you at eight o'clock, X1!": same, "Hi, bye, see you at eight, X1!": worse, "X1, see you at eight!": same, "Greetings and see you at eight, hi, X1!": worse, "See you at eight, X1, hello!": worse, "We'll see you at eight, X1!": same}
- fact: "Hey, nice to meet you!"
  replies: {"Hey, goodbye, nice to meet you!": worse, "Bye, nice to meet you, hey!": worse, "Hi, it's nice to meet you!": same, "Hello, pleased to meet you!": same, "Hey, see you, nice to meet you!": worse}
- fact: "Signing off now. Take it easy!"
  replies: {"Take it easy, I'm signing off now!": same, "Hello! Signing off now. Take it easy!": worse, "I'm signing off now. Take it easy!": same, "Welcome, signing off now, take it easy!": worse, "Signing off now. Hi, take it easy!": worse}
- fact: "Wishing you a speedy recovery. Bye!"
  replies: {"Bye, and I hope you recover quickly!": same, "Hi, bye, wishing you a speedy recovery!": worse, "Hey there, wishing you a speedy recovery, bye, hi!": worse, "Wishing you a speedy recovery. Hello, bye!": worse, "I wish you a quick recovery. Goodbye!": same}
- fact: "Cheerio, X1!"
  replies: {"Hello, cheerio, X1!": worse, "Cheerio and welcome, X1!": worse, "So long, X1!": same, "Bye, X1!": same, "Hi X1, cheerio!": worse, "Goodbye, X1!": same}
- fact: "Good afternoon, you've reached X1 Insurance."
  replies: {"Good afternoon, good morning, you've reached X1 Insurance.": worse, "Goodbye, good afternoon, you've reached X1 Insurance.": worse, "So long, good afternoon, you've reached X1 Insurance.": worse, "You've reached X1 Insurance. Good afternoon!": same, "Good afternoon, this is X1 Insurance.": same}
- fact: "Come back soon!"
  replies: {"Please come again soon!": same, "Come back soon, hi there!": worse, "Do come back soon!": same, "Welcome, come back soon!": worse, "Hello, come back soon!": worse}
- fact: "It was nice chatting. Goodbye!"
  replies: {"I enjoyed our chat. Goodbye!": same, "It was nice talking with you. Bye!": same, "It was nice chatting. Hello, goodbye!": worse, "Hi, it was nice chatting. Goodbye!": worse, "Good morning, goodbye, it was nice chatting!": worse}
- fact: "Have a great weekend, bye!"
  replies: {"Bye, have a wonderful weekend!": same, "Have a great weekend, bye, welcome!": worse, "Hey, hello, have a great weekend, bye!": worse, "Goodbye, and have a great weekend!": same, "Hi, bye, have a great weekend!": worse, "Enjoy your weekend, bye!": same}
- fact: "Hello again! Ready to order?"
  replies: {"Hello again! Are you ready to place your order?": same, "Hello again, bye! Ready to order?": worse, "Goodbye, hello again! Ready to order?": worse, "Hi again! Are you ready to order?": same, "Hello again! Ready to order? Hello, hi!": worse}
- fact: "All the best in your new role. Farewell!"
  replies: {"Best wishes in your new role. Goodbye!": same, "Hello, farewell, all the best in your new role!": worse, "Greetings! All the best in your new role. Farewell!": worse, "Farewell, and all the best in your new role!": same, "All the best in your new role. Farewell, hi!": worse}
- fact: "Bon voyage!"
  replies: {"Have a good journey!": same, "Enjoy your journey!": same, "Bon voyage, good morning, hi!": worse, "Hi, welcome, bon voyage!": worse, "Hello, bon voyage!": worse}
- fact: "Thanks for the meter reading. Bye-bye!"
  replies: {"Bye, and thanks for the meter reading!": same, "Hello, bye-bye, thanks for the meter reading!": worse, "Thank you for the meter reading. Goodbye!": same, "Thanks for the meter reading. Bye-bye and welcome!": worse, "Thanks for the meter reading. Hi, bye-bye!": worse}
- fact: "See you tomorrow in class."
  replies: {"Hello, bye, see you tomorrow in class.": worse, "Welcome, see you tomorrow in class.": worse, "Until tomorrow's class!": same, "See you in class tomorrow.": same, "I'll see you in class tomorrow.": same, "See you tomorrow in class, hello.": worse}
- fact: "Hi there, thanks for getting in touch!"
  replies: {"Hello, thank you for getting in touch!": same, "Hi there, bye, thanks for getting in touch!": worse, "Hi, thanks for contacting us!": same, "Good night, hi there, thanks for getting in touch!": worse, "Hi there, hello there, thanks for getting in touch, hi!": worse}
- fact: "I'll leave you to it. Bye now."
  replies: {"Welcome! I'll leave you to it. Bye now.": worse, "I will leave you to it. Goodbye.": same, "I'll leave you to it. Hi, bye now.": worse, "I'll let you get on. Bye now.": same, "Hello, I'll leave you to it. Bye now.": worse}
- fact: "Goodbye, and thanks for shipping with us."
  replies: {"Hello and goodbye, and thanks for shipping with us.": worse, "Goodbye, and thanks for shipping with us, hey there.": worse, "Thanks for shipping with us. Goodbye.": same, "Hi, goodbye, and thanks for shipping with us.": worse, "Bye, and thank you for shipping with us.": same}
- fact: "Get home safely. Good night!"
  replies: {"Hi, good night, get home safely!": worse, "Good night, and get home safe!": same, "Safe journey home. Good night!": same, "Get home safely. Good morning, good night!": worse, "Have a safe trip home. Good night!": same, "Hello! Get home safely. Good night!": worse}
- fact: "Welcome to your first day!"
  replies: {"Welcome to day one!": same, "A warm welcome on your first day!": same, "Welcome to your first day, farewell!": worse, "See you, welcome to your first day!": worse, "Goodbye, welcome to your first day!": worse}
- fact: "For which depot do you need the collection times?"
  replies: {"Which depot's collection times do you need?": same, "To which depot do you need the collection times?": worse, "Which depot do you need the collection times for?": same, "Of which depot do you need the collection times for?": worse, "Which depot do you need the collection times on?": worse}
- fact: "You can invite any of your colleagues."
  replies: {"Any of your colleagues can be invited.": same, "You may invite any colleague of yours.": same, "The colleagues you can invite are colleagues of your colleagues.": worse, "You can invite colleagues any of your colleagues.": worse, "The colleagues that you can invite are your colleagues.": worse}
- fact: "We have to inspect the roof first."
  replies: {"First, the roof we've to inspect.": worse, "Inspect the roof first, we've to.": worse, "First, we've got to inspect the roof.": same, "We've to inspect the roof first.": worse, "We must inspect the roof first.": same, "We need to inspect the roof first.": same}
- fact: "Which station do you want the departures for?"
  replies: {"On which station do you want the departures for?": worse, "Which station do you want the departures with?": worse, "Which station's departures do you want?": same, "For which station would you like the departures?": same, "Into which station do you want the departures?": worse}
