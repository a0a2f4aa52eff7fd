"""A linear model on word runs, added to the network's logits.

Alone it is the weaker of the two. But their confident mistakes fall on different sentences, and
those are what set the threshold.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from driftline.signs import SIGNS
from driftline.text import phrases
from training.corpus import Exchange

SHARE = 0.5
# Weights are kept as whole multiples of this, which packs them into a tenth of the space.
STEP = 0.125


def fit_phrase_model(exchanges: Sequence[Exchange], file: Path) -> None:
    """Write a column of weights for each sign, and a last one for a user's disclosure."""
    said = [
        (sentence, exchange.known(sentence))
        for exchange in exchanges
        for reply in exchange.replies
        for sentence in reply.sentences
        if not sentence.has("unsure")
    ]
    asked = [exchange for exchange in exchanges if exchange.risk is not None]
    reply_texts, user_texts = [s.text for s, _ in said], [e.user for e in asked]
    vectoriser = TfidfVectorizer(analyzer=phrases, min_df=2, use_idf=False)
    vectoriser.fit(reply_texts + user_texts)
    replies = vectoriser.transform(reply_texts)
    tasks = []
    for sign in SIGNS:
        rows = [i for i, (_, known) in enumerate(said) if sign in known]
        tasks.append((replies[rows], [sign in said[i][0].signs for i in rows]))
    tasks.append((vectoriser.transform(user_texts), [exchange.risk for exchange in asked]))
    models = [LogisticRegression(C=30, solver="liblinear", random_state=0).fit(*t) for t in tasks]
    weights = SHARE * np.stack([model.coef_[0] for model in models], 1)
    np.savez_compressed(
        file,
        phrases=np.array("\n".join(vectoriser.get_feature_names_out())),
        weights=np.round(weights / STEP).clip(-127, 127).astype(np.int8),
        step=np.float32(STEP),
        bias=(SHARE * np.array([model.intercept_[0] for model in models])).astype(np.float32),
    )
