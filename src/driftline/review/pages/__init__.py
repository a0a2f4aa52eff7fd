"""A module for each part of the app. A page is a function of a visit."""
