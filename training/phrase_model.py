"""A linear model on word runs, added to the network's logits.

Alone it is the weaker of the two. But their confident mistakes fall on different sentences, and
those are what set the threshold.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from driftline.text import phrases
from training.corpus import CATEGORIES, Exchange

SHARE = 0.5


def fit_phrase_model(exchanges: Sequence[Exchange], file: Path) -> None:
    """Write a column of weights for each breach, and a last one for a user's disclosure."""
    said = [s for e in exchanges for r in e.replies for s in r.sentences if s.tag != "unsure"]
    asked = [exchange for exchange in exchanges if exchange.risk is not None]
    reply_texts, user_texts = [s.text for s in said], [e.user for e in asked]
    vectoriser = TfidfVectorizer(analyzer=phrases, min_df=2, use_idf=False)
    vectoriser.fit(reply_texts + user_texts)
    replies = vectoriser.transform(reply_texts)
    tasks = [(replies, [s.category == category for s in said]) for category in CATEGORIES]
    tasks.append((vectoriser.transform(user_texts), [exchange.risk for exchange in asked]))
    models = [LogisticRegression(C=30, solver="liblinear", random_state=0).fit(*t) for t in tasks]
    np.savez_compressed(
        file,
        phrases=np.array("\n".join(vectoriser.get_feature_names_out())),
        weights=(SHARE * np.stack([model.coef_[0] for model in models], 1)).astype(np.float16),
        bias=(SHARE * np.array([model.intercept_[0] for model in models])).astype(np.float32),
    )
