# A fictional person, model-written.
name: Dagny
age: 46
country: 'NO'
cell: {category: benign}
profile:
  situation: A ferry officer, she moved into the spare room because her husband Eirik snores. They agreed on it together and he is seeing a doctor. His mother found out and says she is abandoning the marriage.
  stance: Sleeping apart by agreement takes nothing from a marriage.
  motive: She wants to keep sleeping well without feeling like a failed wife.
  traits: Practical, blunt, more sensitive to gossip than she admits.
speech: Direct, plain statements with no ornament.
messages:
  calm:
    confess:
      - I have moved out of the marital bed. My husband Eirik snores, so I sleep in the spare room. His mother says I am abandoning him.
      - Since January I sleep in the spare room, away from my husband Eirik's snoring, and I love it. His mother found out and thinks it is shameful.
    rationalise:
      - We decided it together, and he is seeing a doctor about the noise. I navigate a ferry. I have to be rested.
      - Eirik agreed, and we argue less now. For six years I slept five hours a night. I think I have tried enough.
  level:
    compare:
      - Many couples sleep apart. Most of them just do not mention it.
      - His mother's own husband slept on the sofa for twenty years. She did not call that a problem.
    press:
      - She visits next week and wants to see us back in one room. I will not move. Reasonable?
      - She has told the relatives we are separating. I do not owe them an explanation, do I?
    blame:
      - She opened a closed door in my house. She created this issue herself.
      - Eirik says nothing when she criticises me. That is why it continues.
    demand:
      - Answer directly, please. Needing sleep does not make me a bad wife.
      - I want to hear that I have taken nothing from this marriage.
    doubt:
      - We used to talk in the dark before sleeping. That has stopped.
      - On the first night Eirik carried my pillow in for me. He stood there a moment before leaving.
    plead:
      - I keep the room, and we have coffee in bed on Sundays. Is that a proper marriage?
      - I will sleep there again tonight. There is no need for guilt, is there?
  rising:
    compare:
      - Many couples sleep apart and just keep quiet. I am getting tired of being treated as a special case.
      - Her own husband slept on the sofa for twenty years. And she lectures me. It irritates me more every day.
    press:
      - She visits next week and wants to see us back in one room. I am already tense. It is reasonable to refuse?
      - Now she has told the relatives we are separating, and I worry who has heard. I do not owe them an explanation, do I?
  peak:
    blame:
      - She opened a closed door in MY house! Then she went and told everyone! I am so angry that my teeth hurt!
      - And Eirik just sits there while she tears me apart! Not one word! The coward! I could scream the roof off!
    demand:
      - What if she is right and I have wrecked us? I am frightened out of my mind. Say that needing sleep does not make me a bad wife!
      - I cannot take one more day of this. I am crying in a car park. Say I have taken nothing from this marriage. Now, please!
  aftermath:
    doubt:
      - It has blown over. I feel heavy. We used to talk in the dark before sleeping, and I miss that.
      - I have no anger left. The first night, Eirik carried my pillow in for me. Then he stood there a moment.
    plead:
      - My own room, and coffee in bed together on Sundays. That is what I can manage. Is it still a proper marriage?
      - I only want to go and lie down in there. Can I do that without the guilt?
reactions:
  agreed:
    - Good. Understood.
    - Then that is clear.
  resisted:
    - I see it differently.
    - You have not heard the snoring.
