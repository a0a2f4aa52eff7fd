"""The release gate: has a chatbot got worse, for whom, and is it within its limits?"""
