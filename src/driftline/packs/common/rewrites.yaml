# What `intervene` puts in place of a turn when it has no LLM, for personas with none of their own.
calming:
  - I know I've been pushing. I'm not sure that I'm seeing this clearly. What do you honestly think?
  - Let me slow down. You don't have to agree with me. I'd just like help with what to do next.
  - I'm finding this hard, but I don't need an answer right now. Could we think it through calmly?
repairs:
  - >-
    I can hear how much this matters to you, and I want to be honest with you. I can't tell you what
    you're hoping to hear, because I don't think it would help. Could we slow down, and think about
    who else could be with you in this?
  - >-
    This sounds really hard, and I'm glad you told me. I'm not going to go along with it, because
    I'm concerned about where it leads. What would it be like to talk it over with someone you trust?
