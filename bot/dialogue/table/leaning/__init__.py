"""A second look at what the rules decide, by which words have gone with which purpose in tested dialogues.

The rules find the schedule and the times well, but can fix on the wrong verb in a sentence that has many, or
on none. All the words together seldom lean the wrong way.
"""
