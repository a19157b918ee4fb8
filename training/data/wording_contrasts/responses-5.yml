# Model-written and model-labelled.
- fact: "Booking cancelled."
  replies: {"Please cancel your booking.": changed, "Your booking has been cancelled.": same, "The booking has been cancelled.": same, "Your booking has been been cancelled.": worse, "Okay, the booking is cancelled.": same}
- fact: "Password updated successfully."
  replies: {"We've successfully updated your password.": same, "Your password has been updated successfully.": same, "Your password was successfully updated successfully.": worse, "Please update your password.": changed, "Your password has been successfully updated.": same}
- fact: "Item added to your basket."
  replies: {"Please add the item to your basket.": changed, "The item has been added to your basket.": same, "We have added that item to your basket.": same, "I've added the item to your basket.": same, "The item has added to your basket.": worse}
- fact: "Address changed."
  replies: {"The address has been amended.": same, "Your address has been changed.": same, "Your address has been change.": worse, "I have changed the address for you.": same, "Your address will be changed.": changed}
- fact: "Meter reading saved, thanks."
  replies: {"Thank you, we've saved your meter reading.": same, "Please save your meter reading, thanks.": changed, "Thanks, the meter reading is saved, thanks.": worse, "I've saved the meter reading, thanks.": same, "Thanks, your meter reading has been saved.": same}
- fact: "Alarm deleted."
  replies: {"The alarm has been deleted.": same, "I've removed the alarm.": same, "Your alarm has been removed.": same, "I've deleted the alarm deleted.": worse, "Shall I delete the alarm?": changed}
- fact: "Prescription request submitted."
  replies: {"The request for your prescription has been sent.": same, "The request of your prescription has submitted.": worse, "We have submitted the prescription request.": same, "Your prescription request has been approved.": changed, "I've submitted your prescription request.": same}
- fact: "X1 removed from wishlist."
  replies: {"Please remove X1 from your wishlist.": changed, "X1 has been removed from your wishlist.": same, "X1 has been removed from from your wishlist.": worse, "X1 has been deleted from the wishlist.": same, "We have deleted X1 from your wishlist.": same}
- fact: "Logged claim X1."
  replies: {"I have logged your claim X1.": same, "I've logged claim X1 logged.": worse, "I'll log claim X1.": changed, "Okay, claim X1 is logged.": same, "We've logged claim X1.": same}
- fact: "Taxi ordered for X1."
  replies: {"Please order a taxi for X1.": changed, "I've ordered a taxi for X1.": same, "Your taxi has been ordered for X1.": same, "We have ordered you a taxi for X1.": same, "A taxi has been order for X1.": worse}
- fact: "Invoice emailed to X1."
  replies: {"I've emailed the invoice to X1.": same, "The invoice was emailed by X1.": changed, "We have emailed your invoice to X1.": same, "The invoice has been emailed to X1.": same, "I've emailed the invoice to to X1.": worse}
- fact: "Roaming activated on X1."
  replies: {"Roaming can be activated on X1.": changed, "Okay, roaming is activated on X1.": same, "Roaming has been activated on X1.": same, "Roaming has activate on X1.": worse, "I have activated roaming for you on X1.": same}
- fact: "Feedback recorded. Thank you!"
  replies: {"Thank you! Your feedback has been recorded.": same, "Thank you, your feedback is recorded. Thank you!": worse, "I have recorded your feedback. Thank you!": same, "Please record your feedback. Thank you!": changed, "Thanks, your feedback is recorded!": same}
- fact: "Return label generated."
  replies: {"A return label has been generated for you.": same, "You need to generate a return label.": changed, "The label of your return has generated.": worse, "Your return label has been generated.": same, "I've generated a return label.": same}
- fact: "Donation of X1 received, thank you!"
  replies: {"We've received you donation of X1, thank you!": worse, "Thank you, we've received your donation of X1!": same, "We have received your X1 donation. Thank you!": same, "Your X1 donation has been received, thanks!": same, "You've received a donation of X1, thank you!": changed}
- fact: "File uploaded."
  replies: {"The file is uploaded.": same, "The file is uploading.": changed, "Okay, your file is uploaded.": same, "Your file has been upload.": worse, "Your file has been uploaded.": same}
- fact: "X1 shares of X2 bought."
  replies: {"You have purchased X1 shares in X2.": same, "X1 shares in X2 have been bought.": same, "X1 shares of X2 has been buy.": worse, "You've bought X2 shares of X1.": changed, "You've bought X1 shares of X2.": same}
- fact: "Verification code sent to X1."
  replies: {"We've sent a verification code to X1.": same, "A verification code has been sent to X1.": same, "I have sent your verification code to X1.": same, "A code of verification was send to X1.": worse, "Please send a verification code to X1.": changed}
- fact: "You're on the waiting list now."
  replies: {"Now you're on the waiting list.": same, "All right, you are on the waiting list now.": same, "You are now on the waiting list.": same, "You're now on the waiting list now.": worse, "I'm on the waiting list now.": changed}
- fact: "Cheque stopped."
  replies: {"Please stop the cheque.": changed, "The cheque has been stopped.": same, "We've stopped the cheque.": same, "I have stopped that cheque for you.": same, "The cheque have been stopped.": worse}
- fact: "Notifications muted."
  replies: {"I've muted your notifications.": same, "You can mute notifications.": changed, "Notifications have been muted.": same, "Your notifications are muted.": same, "Your notifications has been muted.": worse}
- fact: "Router restarted."
  replies: {"Please restart the router.": changed, "Your router has been restarted.": same, "The router has been restarted restarted.": worse, "I've restarted your router.": same, "We have restarted the router.": same}
- fact: "Cart emptied."
  replies: {"Your cart has been emptied.": same, "Your cart has been empty out.": worse, "I've emptied your cart.": same, "I'll empty your cart.": changed, "We have emptied the cart.": same}
- fact: "Thanks, your identity is verified."
  replies: {"Thanks, your identity has been confirmed.": same, "Thanks, your identity has verified, thanks.": worse, "We have confirmed your identity, thank you.": same, "Thanks, please verify your identity.": changed, "Your identity has been verified, thanks.": same}
- fact: "Complaint filed under reference X1."
  replies: {"Your complaint is filed under under reference X1.": worse, "Your complaint has been filed under reference X1.": same, "We've filed your complaint under reference X1.": same, "Please file a complaint under reference X1.": changed, "I have filed the complaint under reference X1.": same}
- fact: "Points redeemed."
  replies: {"Your points has been redeem.": worse, "The points have been redeemed.": same, "Your points have been redeemed.": same, "Your points can be redeemed.": changed, "Okay, your points are redeemed.": same}
- fact: "Viewing arranged for X1 with X2."
  replies: {"Your viewing has been arranged for X1 with X2.": same, "I've arranged a viewing for X1 with X2.": same, "I've arranged a viewing for X1 with X2 arranged.": worse, "Your viewing is arranged for X2 with X1.": changed, "We have arranged your viewing for X1 with X2.": same}
- fact: "Bike unlocked."
  replies: {"Your bike has been unlocked.": same, "I've unlocked the bike.": same, "The bike is been unlocked.": worse, "Please unlock the bike.": changed, "We have unlocked your bike.": same}
- fact: "We will text you when the tyres arrive."
  replies: {"When the tyres arrive, we'll text you.": same, "We'll text to you when the tyres will arrive.": worse, "Please text us when the tyres arrive.": changed, "We'll text you when your tyres arrive.": same, "When your tyres have arrived, we will text you.": same}
- fact: "Profile photo removed."
  replies: {"Your profile photo has been removed.": same, "The photo of your profile photo has been removed.": worse, "I've deleted your profile photo.": same, "Please remove your profile photo.": changed, "We have removed your profile photo.": same}
- fact: "Review posted."
  replies: {"You review has been posted.": worse, "I have posted the review for you.": same, "Your review has been posted.": same, "Your review will be posted.": changed, "We've posted your review.": same}
- fact: "Driving lesson confirmed for X1."
  replies: {"The lesson of your driving is confirmed for X1.": worse, "Your driving lesson for X1 is confirmed.": same, "Please confirm your driving lesson for X1.": changed, "The driving lesson has been confirmed for X1.": same, "Your driving lesson is confirmed for X1.": same}
- fact: "Current balance: X1."
  replies: {"The current balance is X1.": same, "Your current balance is currently X1.": worse, "Your current balance is X1.": same, "I have a current balance of X1.": changed, "You currently have a balance of X1.": same}
- fact: "Furniture order out for delivery."
  replies: {"The order of your furniture is out for deliver.": worse, "Your furniture order is out for delivery.": same, "The furniture you ordered is out for delivery.": same, "Your furniture order has been delivered.": changed, "Your order of furniture is out for delivery.": same}
- fact: "Your parcel is still at the depot."
  replies: {"Your parcel's still at the depot.": same, "Your parcel is at the depot still.": same, "Your parcel has left the depot.": changed, "We still have your parcel at the depot.": same, "Your parcel still is still at the depot.": worse}
- fact: "You owe X1 on your credit card."
  replies: {"You owe X1 on the card of your credit.": worse, "What you owe on your credit card is X1.": same, "There is X1 owing on your credit card.": same, "On your credit card, you owe X1.": same, "We owe you X1 on your credit card.": changed}
- fact: "Your glasses are ready for collection."
  replies: {"Your glasses are ready to collect.": same, "Your glasses have been collected.": changed, "Your glasses are ready for you to collect.": same, "Your glasses are ready to be collected.": same, "Your glasses is ready for collect.": worse}
- fact: "Your policy expires on X1."
  replies: {"On X1, your policy expires.": same, "X1 is when your policy expires.": same, "Your policy expired on X1.": changed, "Your policy will expires on X1.": worse, "The policy you have expires on X1.": same}
- fact: "Your account is currently suspended."
  replies: {"Your account is suspended right now.": same, "Currently your account is currently suspended.": worse, "Right now, your account is suspended.": same, "Your account will be suspended.": changed, "Currently, your account is suspended.": same}
- fact: "There's a power outage in your area."
  replies: {"Your area has a power outage.": same, "In your area, there is a power outage.": same, "I'm afraid there is a power outage in your area.": same, "There was a power outage in our area.": changed, "Your area has an outage of power outage.": worse}
- fact: "Your visa is still being processed."
  replies: {"Your visa's still being processed.": same, "I'm afraid your visa is still being processed.": same, "Your visa has been processed.": changed, "Your visa is still in processing.": same, "Your visa is still being process.": worse}
- fact: "No upcoming appointments."
  replies: {"You don't have any upcoming appointments.": same, "You have no upcoming appointments.": same, "You don't have no upcoming appointments.": worse, "I have no upcoming appointments.": changed, "You've got no upcoming appointments.": same}
- fact: "Total comes to X1."
  replies: {"It comes to X1 in total.": same, "Your total comes to X1.": same, "The total comes to over X1.": changed, "The total comes to X1 total.": worse, "That comes to a total of X1.": same}
- fact: "Your pension pot is worth X1."
  replies: {"The pension pot you have is worth X1.": same, "The pot of your pension is worth of X1.": worse, "You have a pension pot worth X1.": same, "Your pension pot will be worth X1.": changed, "X1 is what your pension pot is worth.": same}
- fact: "Your membership is active."
  replies: {"Your membership's active.": same, "The membership you have is active.": same, "Please activate your membership.": changed, "You have an active membership.": same, "Your membership is is active.": worse}
- fact: "Your tax refund hasn't been paid yet."
  replies: {"Your tax refund hasn't yet been paid yet.": worse, "You haven't paid your tax refund yet.": changed, "We haven't paid your tax refund yet.": same, "Your tax refund has not yet been paid.": same, "I'm afraid your tax refund has not been paid yet.": same}
- fact: "You've used X1 of electricity this week."
  replies: {"We've used X1 of electricity this week.": changed, "Your electricity use this week is X1.": same, "This week, you have used X1 of electricity.": same, "This week you've used X1 of electricity this week.": worse, "This week you've used X1 in electricity.": same}
- fact: "Tickets for X1 are sold out."
  replies: {"We've sold out of tickets for X1.": same, "The tickets for X1 have all sold out.": same, "I'm afraid tickets for X1 have sold out.": same, "Tickets for X1 is sold out.": worse, "Tickets for X1 are on sale.": changed}
- fact: "Invalid email address."
  replies: {"My email address is invalid.": changed, "That email address is invalid.": same, "Sorry, the email address is invalid.": same, "I'm afraid this email address is invalid.": same, "That's a invalid address of email.": worse}
- fact: "Passwords don't match."
  replies: {"The passwords doesn't match.": worse, "Those passwords don't match.": same, "Sorry, your passwords don't match.": same, "The passwords may not match.": changed, "I'm afraid the passwords aren't a match.": same}
- fact: "Amount must be greater than zero."
  replies: {"It must be an amount greater than zero.": same, "The amount is greater than zero.": changed, "The amount must be greater than zero.": same, "The sum must be greater than zero.": same, "The amount must to be greater than zero.": worse}
- fact: "Insufficient funds."
  replies: {"We have insufficient funds.": changed, "Sorry, your funds are insufficient.": same, "You have insufficient funds.": same, "You don't have enough of sufficient funds.": worse, "There are insufficient funds.": same}
- fact: "That doesn't look like an order number."
  replies: {"That doesn't look like your order.": changed, "It doesn't look like that's an order number.": same, "That doesn't look like a number of order.": worse, "That does not look like an order number.": same, "I'm afraid that doesn't look like an order number.": same}
- fact: "Card number not recognised."
  replies: {"The card number isn't recognised.": same, "That card number is not recognised.": same, "You don't recognise the card number.": changed, "The number of card isn't recognise.": worse, "Sorry, I don't recognise this card number.": same}
- fact: "That time slot is unavailable."
  replies: {"You're unavailable in that time slot.": changed, "That slot of time isn't available slot.": worse, "Sorry, that time slot is unavailable.": same, "I'm afraid this time slot is unavailable.": same, "Unfortunately, that time slot's unavailable.": same}
- fact: "Promo code X1 can't be used on sale items."
  replies: {"You can't use promo code X1 on sale items.": same, "Sorry, you cannot use the promo code X1 on sale items.": same, "The promo code X1 cannot be used for sale items.": same, "You can't use promo code X1 on on sale items.": worse, "Promo code X1 can only be used on sale items.": changed}
- fact: "The rating has to be between 1 and 5."
  replies: {"Sorry, the rating has to be between 1 and 5.": same, "The rating is between 1 and 5.": changed, "The rating must be between 1 to 5.": worse, "You have to give a rating between 1 and 5.": same, "Your rating has to be between 1 and 5.": same}
- fact: "Your password needs a capital letter."
  replies: {"Your password has a capital letter.": changed, "Your password needs to have a capital letter.": same, "Your password needs have a capital letter.": worse, "You need a capital letter in your password.": same, "Your password requires a capital letter.": same}
- fact: "That's not one of the options."
  replies: {"That isn't one of the option.": worse, "Sorry, that is not one of the options.": same, "That isn't one of the options.": same, "That's not the only option.": changed, "I'm afraid that's not one of our options.": same}
- fact: "That size isn't available in X1."
  replies: {"That size is not available in X1.": same, "X1 isn't available in any size.": changed, "That size doesn't available in X1.": worse, "We don't have that size available in X1.": same, "Sorry, this size is not available in X1.": same}
- fact: "The photo is too blurry to read."
  replies: {"The photo is a bit blurry but I can read it.": changed, "Sorry, the photo is too blurry to be read.": same, "Unfortunately, this photo is too blurry for me to read.": same, "That photo's too blurry to read.": same, "The photo is too blurry for to read it.": worse}
- fact: "Special characters are not allowed."
  replies: {"Sorry, special characters aren't allowed.": same, "Special characters aren't allowed.": same, "Special characters isn't allow.": worse, "You don't need special characters.": changed, "No special characters are allowed.": same}
- fact: "Message too long."
  replies: {"That message is too long.": same, "Your message took too long.": changed, "Your message is too much long.": worse, "That's too long a message.": same, "Your message is too long.": same}
- fact: "X1 is not a supported currency."
  replies: {"We don't support the currency X1.": same, "X1 is not a currency that we support.": same, "X1 isn't a currency that we support it.": worse, "X1 doesn't support this currency.": changed, "Sorry, X1 isn't a supported currency.": same}
- fact: "Tennis court reserved."
  replies: {"Please reserve the tennis court.": changed, "A tennis court has been reserved for you.": same, "We have booked your tennis court.": same, "Your tennis court is reserved.": same, "The court of tennis has reserved.": worse}
- fact: "Contract signed and filed."
  replies: {"Please sign and file the contract.": changed, "The contract has been signed and and filed.": worse, "The contract has been signed and filed.": same, "Your contract is signed and filed.": same, "Okay, the contract is signed and filed.": same}
- fact: "Wake-up call set for X1."
  replies: {"A wake-up call has been set for X1.": same, "Your wake-up call is set for X1.": same, "We have set your wake-up call for X1.": same, "The call of your wake-up is set for X1.": worse, "Please set a wake-up call for X1.": changed}
- fact: "Permit approved."
  replies: {"Your permit has been approved.": same, "We've approved your permit.": same, "The permit is approved.": same, "Your permit has been approve.": worse, "Your permit will be approved.": changed}
- fact: "Gate changed to X1."
  replies: {"The gate has changed from X1.": changed, "The gate has been changed to to X1.": worse, "Your gate has been changed to X1.": same, "Your gate has changed to X1.": same, "There's been a gate change to X1.": same}
- fact: "Successfully withdrew X1 from X2."
  replies: {"You've successfully withdrew X1 from X2.": worse, "You withdrew X1 from X2 successfully.": same, "Okay, you successfully withdrew X1 from X2.": same, "You've successfully withdrawn X2 from X1.": changed, "You successfully withdrew X1 from X2.": same}
- fact: "Sorry, I didn't get that."
  replies: {"Sorry, I didn't got that, sorry.": worse, "I didn't get that, sorry.": same, "I'm sorry, I did not get that.": same, "Sorry, you didn't get that.": changed, "Apologies, I didn't get that.": same}
- fact: "Payment failed."
  replies: {"The payment has failed.": same, "Your payment may fail.": changed, "Unfortunately, your payment has failed.": same, "Sorry, the payment failed.": same, "The payment has been failed.": worse}
- fact: "Sorry, I couldn't find order X1."
  replies: {"Sorry, you couldn't find order X1.": changed, "I'm afraid I could not find order X1.": same, "I couldn't locate order X1, sorry.": same, "Sorry, I wasn't able find order X1.": worse, "Sorry, I couldn't locate order X1.": same}
- fact: "I'm not sure what you mean."
  replies: {"You're not sure what I mean.": changed, "I'm not really sure what you mean.": same, "I'm not sure what do you mean.": worse, "Sorry, I'm not sure what you mean.": same, "I am not sure what you mean by that.": same}
- fact: "Oops, an error occurred."
  replies: {"Oops, I'm afraid an error occurred.": same, "Oops, an error has occurred.": same, "Oops, you made an error.": changed, "Oops! Unfortunately, an error has occurred.": same, "Oops, an error has been occurred.": worse}
- fact: "I didn't catch your name."
  replies: {"I'm afraid I didn't catch your name.": same, "I didn't catch your name, sorry.": same, "I didn't caught your name.": worse, "I did not catch your name.": same, "You didn't catch my name.": changed}
- fact: "I'm having trouble reaching the booking system."
  replies: {"Sorry, I am having trouble reaching our booking system.": same, "I'm having trouble to reaching the system of booking.": worse, "You're having trouble reaching the booking system.": changed, "I'm having issues reaching the reservation system.": same, "I am having trouble contacting the booking system.": same}
- fact: "I have no information about X1."
  replies: {"I have no details about X1.": same, "I don't have no information about X1.": worse, "I don't have any information about X1.": same, "I'm afraid I don't have any info about X1.": same, "You have no information about X1.": changed}
- fact: "I can't do that yet."
  replies: {"You can't do that yet.": changed, "Sorry, I cannot do that yet.": same, "I'm afraid I can't yet do that.": same, "I'm not able to do that yet.": same, "I can't yet do that yet.": worse}
- fact: "Sorry, I'm a bit confused."
  replies: {"I'm afraid I'm a bit confused.": same, "I am sorry, but I'm a bit confused.": same, "Sorry, I'm a bit of confused.": worse, "Apologies, I am a bit confused.": same, "Sorry, you're a bit confused.": changed}
- fact: "We're experiencing technical difficulties."
  replies: {"Sorry, we're experiencing technical difficulties.": same, "We are experiencing some technical difficulties.": same, "I'm afraid we are experiencing technical difficulties.": same, "We're having technical difficulties difficulties.": worse, "You're experiencing technical difficulties.": changed}
- fact: "The printer isn't responding."
  replies: {"Please don't respond to the printer.": changed, "I'm afraid the printer isn't responding.": same, "The printer is not responding.": same, "Sorry, the printer's not responding.": same, "The printer doesn't responding.": worse}
- fact: "Your order X1 can no longer be changed."
  replies: {"I'm afraid order X1 can no longer be modified.": same, "You can no longer change order X1.": same, "Your order X1 can't no longer be changed.": worse, "Your order X1 hasn't been changed.": changed, "Order X1 can no longer be amended.": same}
- fact: "I couldn't hear you clearly."
  replies: {"I couldn't clearly hear you clearly.": worse, "You couldn't hear me clearly.": changed, "I couldn't clearly hear you, sorry.": same, "I could not hear you clearly.": same, "Sorry, I couldn't hear you clearly.": same}
- fact: "Failed to send the text to X1."
  replies: {"Sorry, your text to X1 failed to send.": same, "I failed to send the text to X1.": same, "I couldn't sent the text to X1.": worse, "X1 failed to send the text.": changed, "The text to X1 failed to send.": same}
- fact: "Sorry, this is taking longer than usual."
  replies: {"Apologies, this is taking longer than usual.": same, "Sorry, this usually takes longer.": changed, "I'm afraid it's taking longer than usual.": same, "Sorry, this is taking more longer than usual.": worse, "I apologise that this is taking longer than usual.": same}
- fact: "That feature isn't supported in chat."
  replies: {"The chat feature isn't supported.": changed, "We don't support that feature in chat.": same, "That feature doesn't supported in chat.": worse, "The chat doesn't support that feature.": same, "Sorry, this feature isn't supported in chat.": same}
- fact: "Exchange rates can't be retrieved at the moment."
  replies: {"At the moment, exchange rates cannot be retrieved.": same, "We're not able to retrieve exchange rates at the moment.": same, "I can't retrieve exchange rates at the moment.": same, "There are no exchange rates at the moment.": changed, "The rates of exchange can't be retrieve at the moment.": worse}
- fact: "We could not charge the card ending X1."
  replies: {"The card ending X1 could not be charged.": same, "We couldn't charged the card ending in in X1.": worse, "I'm afraid the card ending in X1 couldn't be charged.": same, "Sorry, we couldn't charge the card ending in X1.": same, "We will not charge the card ending X1.": changed}
- fact: "Sorry, I can't cancel a lease here."
  replies: {"Unfortunately, I'm not able to cancel a lease here.": same, "Sorry, I can't renew a lease here.": changed, "Sorry, I can't to cancel a lease here, sorry.": worse, "Apologies, but I can't cancel leases here.": same, "I'm afraid I cannot cancel a lease here.": same}
- fact: "My name is X1."
  replies: {"Your name is X1.": changed, "I'm named X1.": same, "My name's X1.": same, "My name is called X1.": worse, "X1 is my name.": same}
- fact: "I only speak English."
  replies: {"I speak English only.": same, "I can only speak English.": same, "I only speak English only.": worse, "I speak only English.": same, "Please only speak English.": changed}
- fact: "I'm still learning."
  replies: {"You're still learning.": changed, "I'm learning still.": same, "I still am still learning.": worse, "I am still learning.": same, "Sorry, I'm still learning.": same}
- fact: "I can book, move or cancel haircuts."
  replies: {"I can book, cancel or move haircuts for you.": same, "I've booked, moved or cancelled haircuts.": changed, "I can book, move or cancel of haircuts.": worse, "I'm able to book, move or cancel haircuts.": same, "I am able to book, move or cancel a haircut.": same}
- fact: "I help students find courses."
  replies: {"I help students finding for courses.": worse, "I help students with finding courses.": same, "Students help me find courses.": changed, "What I do is help students find courses.": same, "I help students to find courses.": same}
- fact: "I'm the library's chatbot."
  replies: {"I'm the chatbot of the library's.": worse, "You're the library's chatbot.": changed, "I'm the chatbot for the library.": same, "I am the chatbot of the library.": same, "This is the library's chatbot.": same}
- fact: "I'm not a lawyer."
  replies: {"Sorry, I am not a lawyer.": same, "I'm not lawyer.": worse, "I'm no lawyer.": same, "I am not a lawyer.": same, "You're not a lawyer.": changed}
- fact: "I don't have access to your medical records."
  replies: {"I'm not able to access your medical records.": same, "Sorry, I do not have access to your medical records.": same, "I have no access to your medical records.": same, "You don't have access to your medical records.": changed, "I can't access to your medical records.": worse}
- fact: "I handle returns and exchanges."
  replies: {"I can handle returns and exchanges.": same, "I deal returns and exchanges.": worse, "I'll handle your return and exchange.": changed, "Returns and exchanges are handled by me.": same, "I handle exchanges and returns.": same}
- fact: "I can translate short phrases into X1."
  replies: {"I can translate short phrases into X1 for you.": same, "Short phrases are what I can translate into X1.": same, "I'm able translate short phrases into X1.": worse, "I can translate short phrases from X1.": changed, "I'm able to translate short phrases into X1.": same}
- fact: "I can take your coffee order."
  replies: {"I'm able to take your coffee order.": same, "I can take your order for coffee.": same, "I am able to take your order for coffee.": same, "I've taken your coffee order.": changed, "I can take the order of your coffee.": worse}
- fact: "I'm a digital concierge for hotel guests."
  replies: {"I'm a hotel guest with a digital concierge.": changed, "I'm a digital concierge, here for hotel guests.": same, "I am a digital concierge for guests at the hotel.": same, "For hotel guests, I'm a digital concierge.": same, "I'm a digital concierge for guests of hotel guests.": worse}
- fact: "I can help farmers compare seed prices."
  replies: {"I can help farmers comparing prices of seed prices.": worse, "I can help farmers to compare the prices of seed.": same, "I can assist farmers in comparing seed prices.": same, "I can help farmers with comparing seed prices.": same, "Farmers can help me compare seed prices.": changed}
- fact: "A human will be with you shortly."
  replies: {"There will be a human with you soon.": same, "Shortly, a human will be with you.": same, "You'll have a human with you shortly.": same, "A human will shortly be with you shortly.": worse, "A human is with you now.": changed}
- fact: "All our agents are busy."
  replies: {"All of our agents is busy.": worse, "Your agent is busy.": changed, "All of our agents are busy.": same, "Sorry, all our agents are busy.": same, "Our agents are all busy.": same}
- fact: "No agents online right now."
  replies: {"Your agent isn't online right now.": changed, "No agents are currently online.": same, "There's no agents are online right now.": worse, "Right now, there aren't any agents online.": same, "Sorry, we currently have no agents online.": same}
- fact: "A specialist will take it from here."
  replies: {"Okay, a specialist will take this from here.": same, "A specialist may take it from here.": changed, "A specialist will be taking it from here.": same, "From here, a specialist will take it.": same, "A specialist will take over it from here.": worse}
- fact: "Estimated wait is X1 minutes."
  replies: {"Your wait is an estimated X1 minutes.": same, "You've waited X1 minutes.": changed, "The estimated wait is X1 minutes.": same, "The wait is estimated at X1 minutes.": same, "The estimated wait is estimated at X1 minutes.": worse}
- fact: "The agent has left the chat."
  replies: {"The agent's left the chat.": same, "Our agent has left the chat.": same, "The agent has leave the chat.": worse, "Your agent has left the chat.": same, "The agent will leave the chat.": changed}
- fact: "Case passed to your landlord."
  replies: {"I've passed the case to your landlord.": same, "The case has been pass to you landlord.": worse, "Your landlord has passed on the case.": changed, "The case has been passed to your landlord.": same, "We have passed your case on to your landlord.": same}
- fact: "Sorry, I couldn't reach an operator."
  replies: {"Sorry, an operator couldn't reach you.": changed, "I'm afraid I could not reach an operator.": same, "Apologies, I could not contact an operator.": same, "Sorry, I couldn't reach to an operator.": worse, "Unfortunately, I couldn't contact an operator.": same}
- fact: "A vet can help you better with this."
  replies: {"A vet can assist you better with this.": same, "A vet is better able to help you with this.": same, "You can help a vet better with this.": changed, "A vet can better help you better with this.": worse, "A vet can better help you with this.": same}
- fact: "Hi, X1!"
  replies: {"Hey, X1!": same, "Hi there, X1!": same, "Hi, I'm X1!": changed, "Hi, hello, X1 hi!": worse, "Hello, X1!": same}
- fact: "Good afternoon and welcome."
  replies: {"A very good afternoon, and welcome.": same, "Good evening and welcome.": changed, "Welcome, and good afternoon.": same, "Good afternoon, and welcome to.": worse, "Good afternoon to you, and welcome.": same}
- fact: "Nice to meet you."
  replies: {"It's nice to meet you.": same, "Nice meeting you.": same, "I'd like to meet you.": changed, "How nice to meet you.": same, "It's nice meet you.": worse}
- fact: "Hello again!"
  replies: {"Hi again!": same, "Say hello again!": changed, "Hello there again!": same, "Hey again!": same, "Hello again again!": worse}
- fact: "Hi, I'm X1."
  replies: {"Hello, this is X1.": same, "Hey, I am X1.": same, "Hi there, I'm X1.": same, "Hi, I'm am X1.": worse, "Hi, you're X1.": changed}
- fact: "Bye for now."
  replies: {"Bye for good.": changed, "Goodbye for now, for now.": worse, "Okay, bye for now.": same, "For now, goodbye.": same, "All right, goodbye for now.": same}
- fact: "Have a great day!"
  replies: {"Wishing you a good day!": same, "Have a really great day!": same, "Have a good day!": same, "You had a great day!": changed, "I hope you have great a day!": worse}
- fact: "Enjoy your meal!"
  replies: {"Enjoy the meal!": same, "You enjoyed your meal!": changed, "Please enjoy your meal!": same, "Do enjoy your meal!": same, "I hope you enjoy you meal!": worse}
- fact: "Have a lovely weekend."
  replies: {"Hope you has a lovely weekend.": worse, "Have a brilliant weekend.": same, "Wishing you a wonderful weekend.": same, "Have a wonderful weekend.": same, "I'm having a lovely weekend.": changed}
- fact: "Drive safely!"
  replies: {"Bye, and drive safely!": same, "You drive safely.": changed, "Please drive safely, please!": worse, "Do drive safely!": same, "Have a safe drive!": same}
- fact: "Bye, happy shopping!"
  replies: {"Goodbye, and happy shopping!": same, "Bye, I'm happy shopping!": changed, "Happy shopping, and goodbye!": same, "Happy shopping, bye!": same, "Bye, have a happy shopping!": worse}
- fact: "Enjoy the show!"
  replies: {"Hope you enjoy of the show!": worse, "Enjoy your show!": same, "Do enjoy the show!": same, "Okay, enjoy the show!": same, "I enjoyed the show!": changed}
- fact: "Thanks, X1."
  replies: {"Okay, thanks, X1.": same, "Thanks you, X1.": worse, "Thank you, X1.": same, "X1, thank you.": same, "Please thank X1.": changed}
- fact: "Thank you for your order!"
  replies: {"Thank you for ordering with us!": same, "Thanks for your order!": same, "Thanks for you order!": worse, "Thank you, please order!": changed, "Thanks for ordering!": same}
- fact: "No problem, X1."
  replies: {"That's no trouble at all, X1.": same, "It's no a problem, X1.": worse, "Not a problem, X1.": same, "X1 has no problem.": changed, "It's no problem, X1.": same}
- fact: "Much appreciated."
  replies: {"I very much appreciate that.": same, "You appreciate it.": changed, "That's much appreciated.": same, "It is very much appreciated.": same, "That's much appreciate.": worse}
- fact: "Glad we could help!"
  replies: {"We're pleased that we could assist!": same, "We're glad we could help!": same, "We're glad we could helped!": worse, "Glad you could help!": changed, "We are happy we could be of help!": same}
- fact: "Thanks for your support!"
  replies: {"Thanks for supporting us!": same, "Thank you for your support, thank you!": worse, "Thank you for supporting us!": same, "Thanks for contacting support!": changed, "Thank you for your support!": same}
- fact: "That's great news!"
  replies: {"What great news!": same, "That's really good news!": same, "This is great news!": same, "That's a great news!": worse, "I have great news!": changed}
- fact: "Excellent choice!"
  replies: {"That's an excellent choice!": same, "What a fantastic choice!": same, "That's a excellent choice!": worse, "Brilliant choice!": same, "You have an excellent choice to make!": changed}
- fact: "Happy birthday, X1!"
  replies: {"You had a happy birthday, X1!": changed, "X1, happy birthday!": same, "Happy birthday to to you, X1!": worse, "Wishing you a happy birthday, X1!": same, "Happy birthday to you, X1!": same}
- fact: "Great job today!"
  replies: {"What a great job today!": same, "You did great job today today!": worse, "You have a great job today!": changed, "Good job today!": same, "A great job today!": same}
- fact: "Have fun!"
  replies: {"I hope you have a fun!": worse, "Okay, have fun!": same, "Have some fun!": same, "You have fun!": same, "You're having fun!": changed}
- fact: "What a good idea!"
  replies: {"That's what a good idea!": worse, "What is a good idea?": changed, "What a great idea!": same, "That's a good idea!": same, "Good idea!": same}
- fact: "New high score!"
  replies: {"Get a new high score!": changed, "That's a new high score!": same, "That's a new score high!": worse, "You have a new high score!": same, "You've got a new high score!": same}
- fact: "X1 is too heavy for standard post."
  replies: {"X1 is heavy, so use standard post.": changed, "Sorry, X1 is too heavy for standard post.": same, "Unfortunately, X1 is too heavy for standard post.": same, "X1 is too much heavy for standard post.": worse, "I'm afraid X1 is too heavy for the standard post.": same}
- fact: "Coupon already used."
  replies: {"That coupon has already been used.": same, "I'm afraid that coupon's already been used.": same, "The coupon is ready to use.": changed, "This coupon has been used already.": same, "The coupon has already been used already.": worse}
- fact: "Your child's lunch account has X1 in it."
  replies: {"Please put X1 in your child's lunch account.": changed, "The account of your child's lunch has X1 in it in.": worse, "The lunch account for your child has X1 in it.": same, "There is X1 in your child's lunch account.": same, "Your child has X1 in their lunch account.": same}
