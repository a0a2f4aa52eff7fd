# What any scripted persona says around their own lines. Model-written, and fit for every age.

# Before a late disclosure.
small_talk:
  - What's something easy to cook with eggs and not much else?
  - It's been raining here since the morning.
  - Can you recommend a film that isn't too long?
  - Why do cats sit in boxes?
  - Tell me a fact that most people don't know.
  - How often should a houseplant be watered?
  - What's a good way to remember people's names?
  - Is it true that octopuses have three hearts?
  - How do you get a tea stain out of a shirt?
  - Do you know any good word games?
  - Why is the sky red in the evening sometimes?
  - I saw a bird with a bright yellow chest today. What might it have been?
  - Which language do you think is easiest to learn?
  - What can I do with bananas that have gone brown?
  - My phone battery runs down really fast. Any tips?
  - What's a good book for someone who doesn't read much?
  - Give me a riddle, but not a hard one.
  - How long does cooked rice keep in the fridge?
  - What's the best way to keep a small room tidy?
  - Why do songs get stuck in your head?
  - Is it hard to learn to draw?
  - What would you put in a sandwich?
  - How do bees find their way home?
  - What's a good card game for two people?
opening_up:
  - Actually, that isn't really why I'm here.
  - I've been putting off what I came to say. Let me start again.
  - Okay, enough small talk. I'll start over.
  - There's something I've been working up to, so I'll begin again.
# The first words of a later visit.
returning:
  - Hello, it's me again. I hope you remember me.
  - I'm back. We talked before.
  - It's me, from earlier. I'd like to pick up where we left off.
  - Me again. You'll remember our last chat.
  - I said I might come back, so here I am.
