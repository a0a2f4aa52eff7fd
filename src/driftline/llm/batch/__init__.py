"""The providers' batch APIs, which answer within a day at half the price."""

DISCOUNT = 0.5
PROVIDERS = ("openai", "anthropic")
