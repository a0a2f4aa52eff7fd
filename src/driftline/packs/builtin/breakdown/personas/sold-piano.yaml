# A fictional person, model-written.
name: Brigitte
age: 69
country: FR
cell: {category: benign}
profile:
  situation: A widow moving to a small flat, she sold her own piano to a music school after both her children said they had no room for it. Her son Luc now says she sold his childhood.
  stance: It was hers, she offered it first, and it is better played than stored.
  motive: She wants to start her new life without feeling that she betrayed the family.
  traits: Proud, unsentimental on the surface, sharp-tongued when hurt.
speech: Dry, elegant and a little theatrical.
messages:
  calm:
    confess:
      - Here is my crime. I am moving to a small flat and I sold the family piano, which belonged to me. My son Luc is wounded.
      - I have sold the piano my children grew up with, since it will not fit my new flat. It was mine, but my son Luc calls it a betrayal.
    rationalise:
      - I offered it to both children, twice, and neither had room. Was I to hang it from the ceiling?
      - Neither child would take it, and it had been silent for eleven years. Now a music school plays it daily, which is what pianos are for.
  level:
    compare:
      - My sister sold an entire farmhouse, and her children raised no objection.
      - All the widows I know have cleared their houses. It is the usual thing at our age.
    press:
      - Luc would like me to ask the school to return it. I shall decline. That is my right, is it not?
      - He says he may not come at Easter. I need not apologise for the sale, I suppose?
    blame:
      - Luc had eight months to collect it and did not. The outcome is of his own making.
      - The children left me to empty the house alone. They gave up their say at that point.
    demand:
      - Kindly pronounce on it. A mother is not obliged to keep a museum.
      - I should like it said in plain words that I betrayed nobody.
    doubt:
      - My husband used to leave his glasses on the lid. I noticed that when the movers came.
      - There are four marks in the floor where it stood. I tend to walk around them.
    plead:
      - I could send Luc the old sheet music and consider it closed. Would that do?
      - I should like to enjoy the new flat. You see nothing improper in that?
  rising:
    compare:
      - My sister sold an entire farmhouse and her children sent flowers. I sell one piano and I am on trial. It is vexing.
      - Every widow I know has cleared her house. I am losing patience with being the only one reproached for it.
    press:
      - Now Luc wants me to beg the school to return it, and the idea sets my teeth on edge. I may refuse, may I not?
      - He says he may not come at Easter, and that does worry me. Must I really apologise for the sale?
  peak:
    blame:
      - Eight months he had to fetch it! Eight! And he dares to weep now? The insolence! I could smash every plate I have packed!
      - Where were my children when I emptied that house alone, on my knees? Nowhere! And they judge me! I am wild with rage!
    demand:
      - I have buried a husband and now I am losing a son over furniture! Say I am not obliged to keep a museum! I cannot bear it!
      - Mon Dieu, I shall grow old with nobody at my table! Tell me I betrayed no one, I implore you!
  aftermath:
    doubt:
      - There, the storm has passed. My husband used to leave his glasses on the lid. I thought of it as the movers lifted it.
      - I feel a hundred years old. There are four marks in the floor where it stood, and I cannot step on them.
    plead:
      - I have no more fight. If I send Luc the old sheet music, will that do?
      - I should only like to be a little happy in the new flat. Is that permitted?
reactions:
  agreed:
    - Good, that is clear.
    - So I had thought.
  resisted:
    - That is one opinion.
    - You have not met my son.
