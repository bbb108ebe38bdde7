"""Time words in other languages: noticing them, and putting them into English where all of them are known.

`noticing` says whether a request is for this folder. If it is, `request` takes off its lead-in, `translation`
looks up its time words in a glossary, `word_order` makes English of them, and `doubts` may still refuse.
"""
