"""The sentence for each cause of a refusal."""

from bot.boundary.problems import Cause, Problem
from bot.boundary.terms import USUAL, Terms
from bot.views import reasons
from scheduler.model.secrets.web_addresses import mask_addresses
from scheduler.model.text import Text, filled, mapped

WHAT_SHOULD_CHANGE = "What should change? For example “make it 10”, “weekdays only” or “Berlin time”."
SENTENCES = {
    # Who may do what
    Cause.OUTSIDER: "I take requests only from people in the organisation that installed me.",
    Cause.CHAT_ONLY: "That can be done only in a chat.",
    Cause.NOT_OWNER: "Only its owner or an admin can change that schedule. {remedy}",
    Cause.ADOPT_FIRST: "Work runs with its owner's rights. Say “adopt {id}” to make it yours first.",
    Cause.ONLY_A_MEMBER: (
        "Only its owner or an admin can change it for everybody. For yourself, say “I'm off on Friday”,"
        " “I live in Germany” for that country's holidays, or “leave {id}”."
    ),
    Cause.OWNER_LEFT: "Its owner has left. Say “adopt {id}” to make it yours.",
    Cause.ALREADY_YOURS: "That schedule is already yours.",
    Cause.NAME_AN_HEIR: "Name another person in its {workspace}. {how_to_mention}",
    Cause.CANNOT_OWN: "That person cannot own a schedule.",
    Cause.OWNER_BY_HANDOVER: "To give a schedule another owner, hand it over.",
    Cause.OWNER_BY_HANDOVER_COMMAND: "To give a schedule another owner, use whenbot handover.",
    Cause.OWNER_ELSEWHERE: (
        "A schedule's owner must be in the workspace that it posts to, and the terminal's has no other."
    ),
    Cause.MEMBERS_ONLY: "Only a {room}'s members can see its schedules.",
    Cause.ADMIN_STEERS_EVERYTHING: "Only an admin can pause or resume everything.",
    Cause.ADMIN_CHANGES_CALENDAR: "Only an admin can change the {workspace}'s calendar.",
    Cause.GUEST: "Guests can schedule only for themselves.",
    Cause.NOT_GRANTED: (
        "For that I need the {permission} scope. An admin can add it under OAuth & Permissions, and then"
        " reinstall the app."
    ),
    # Finding and steering
    Cause.NO_SUCH_SCHEDULE: "I can't find a schedule like that. Say “list” to see yours.",
    Cause.NO_SUCH_RUN: "I can't find that run.",
    Cause.WAS_DELETED: "{id} was deleted.",
    Cause.NOT_DELETED: "That schedule is not deleted.",
    Cause.NOT_YOURS_TO_RESTORE: (
        "You can restore only a schedule of your own that you deleted yourself. Ask for a new one instead."
    ),
    Cause.UNREADABLE: "What is stored for that schedule is unreadable. Delete it.",
    Cause.CHANGED_MEANWHILE: "That schedule has just been changed, so I did nothing. Please ask again.",
    Cause.OVERTAKEN: "That reached me late, after something that was said later, so I changed nothing.",
    Cause.ALREADY_PAUSED: "That schedule is already paused. {reason} {remedy}",
    Cause.NOT_PAUSED: "That schedule is active, not paused.",
    Cause.DRAFT_INCOMPLETE: "{id} {reason}",
    Cause.NO_START_AHEAD: "“{title}” has no start ahead to skip.",
    Cause.NO_START_THEN: "“{title}” has no start then.",
    Cause.START_HAS_BEGUN: "“{title}” has already begun. To call it off, with no summary, say “cancel run {run}”.",
    Cause.ONLY_ON_DEMAND: "“{title}” runs only when someone asks, so it has no start to skip or move.",
    Cause.NOTHING_SKIPPED_THEN: "No start of “{title}” is skipped or moved then.",
    Cause.NOTHING_TO_CLEAR: "Nothing of your own is due then.",
    Cause.NOTHING_TO_REZONE: "You have no reminder of your own that could move to {zone} time.",
    Cause.NOTHING_TO_CHANGE: "You have no schedule that this would change.",
    Cause.NAME_THE_DAYS: "Say which days, such as “tomorrow” or “next week”.",
    Cause.NOT_AWAY_THEN: "I don't have you down as away then, so I changed nothing.",
    Cause.IN_NONE_OF_YOURS: "They are in no team or rotation that you own, so I changed nothing.",
    Cause.NOT_A_COLLEAGUE: "I can tell you only of people in your rotations, or in teams whose summary you can read.",
    Cause.NOT_AWAY: "I don't have you down as away, so nothing was being skipped for that.",
    Cause.NO_RUN_UNDER_WAY: "That schedule has no such run under way.",
    Cause.NO_MEMORY: "Only work has a memory.",
    Cause.NO_SUCH_DOCUMENT: "There is no document “{name}”. There are: {known}.",
    Cause.NO_SUCH_PRESET: "Name one of the presets: {known}.",
    # Rotations
    Cause.NO_SUCH_ROTATION: (
        "I know of no such rotation of yours. To make one, say “set up an on-call rotation with @a, @b and @c"
        " every Monday at 9”."
    ),
    Cause.NOT_A_ROTATION: "Nobody takes turns in that schedule.",
    Cause.ROTATION_NEEDS_TWO: "A rotation needs at least two people.",
    Cause.ONLY_OWN_TURNS: (
        "Only the rotation's owner or an admin can change that. Its members can swap, give away or pass their"
        " own turns, take one over, or leave."
    ),
    Cause.ONE_PERSON: "Name just one person there.",
    Cause.NOT_IN_ROTATION: "{person} is not in this rotation.",
    Cause.ALREADY_IN_ROTATION: "{person} is in this rotation already.",
    Cause.NOT_IN_ITS_CHANNEL: (
        "{person} is not in the rotation's {room}, and would not see their turn. Invite them first."
    ),
    Cause.LAST_IN_ROTATION: "That would leave nobody in the rotation. Pause it or delete it instead.",
    Cause.NAME_WHOM_TO_SWAP_WITH: "Name two different people with @, as in “swap my turn with @sam”.",
    Cause.NAME_WHO_COVERS: (
        "Name who takes over with @, as in “@sam covers for me next week”. To leave it to the next in the"
        " order, say “skip my turn”."
    ),
    Cause.NO_TURN_OF_YOURS_THEN: "You have no turn then, so I changed nothing. Ask “when is my turn?” to see yours.",
    Cause.NO_TURN_THEN: "{person} has no turn then, so I changed nothing.",
    Cause.NO_TURN_ON_THOSE_DAYS: (
        "This rotation has no turn on those days, so I changed nothing. Ask “who is next?” to see when one begins."
    ),
    Cause.NO_TURN_AHEAD: "There is no such turn ahead.",
    Cause.NO_TURN_UNDER_WAY: "No turn is under way now. Name the days, or say “next turn”.",
    Cause.NOTHING_TO_SWAP_BACK: (
        "I find no such swap or cover ahead. To hand on a turn of your own, say “@sam covers for me” or “skip my turn”."
    ),
    Cause.TURNS_UNCHANGED: "The turns are like that already, so nothing would change.",
    Cause.TURNS_CHANGED_SINCE: (
        "The turns have changed since this was proposed, so I did nothing. Please ask again."
    ),
    Cause.ORDER_CHANGES_AT_ONCE: (
        "A rotation's members and order change at once, so I can't do that “{words}”. For some days only, say"
        " “@sam covers for me next week” or “skip me next week”."
    ),
    Cause.TOO_MANY_COVERS: "A rotation can have {most} covers ahead at most.",
    Cause.TOO_FAR_TO_FORETELL: "I can tell the next {most} turns, and that is further ahead.",
    # Moving starts
    Cause.NO_START_TO_MOVE: "That has no start ahead to move. If it is paused, resume it first.",
    Cause.NO_FIXED_STARTS: (
        "That counts each start from the run before it, so none has a fixed time to move. Skip it, or run it now."
    ),
    Cause.TOO_MANY_TO_MOVE: "I move {most} starts at most at a time. Name fewer days, or change the series.",
    Cause.TOO_MANY_TO_SKIP: "I count {most} starts at most. For more, say until when to skip it.",
    Cause.MOVED_TOGETHER: "That would put {count} starts at the same time. Say which one to move.",
    Cause.ALREADY_THEN: "It is already due {time}.",
    Cause.NOT_A_NEW_TIME: "I can't read “{words}” as one new time. Try “at 2”, “Friday” or “an hour later”.",
    Cause.NOT_ONLY_THE_TIME: "Only a new time for a repeat can apply to just some of its starts.",
    Cause.NO_SERIES_LIKE_THAT: "I can't tell how that would repeat. Give the whole timing, as in “every Friday at 2”.",
    # Undoing
    Cause.NOTHING_TO_UNDO: "You have changed nothing in the last day that I could undo.",
    Cause.ALREADY_UNDONE: "That is already undone.",
    Cause.NOT_YOURS_TO_UNDO: "Only the person who made that change can undo it.",
    Cause.TOO_OLD_TO_UNDO: "I have no record of that change, so I can't undo it. I keep each for a day.",
    Cause.TOO_LATE_TO_UNDO: "I can't undo that, as the time that it was about has passed. Nothing was changed.",
    Cause.CHANGED_SINCE_THEN: "I can't undo that, as it has been changed again since. Nothing was changed.",
    Cause.WORK_HAS_BEGUN: "I can't take that answer back, as it has set the work going. You can cancel the run.",
    Cause.CANNOT_BE_UNDONE: (
        "I can't undo the last thing that you did, as it was no change to your schedules that I can take back."
    ),
    # Proposals
    Cause.NOT_ON_A_CARD: "Ask for that by itself.",
    Cause.NO_PROPOSAL: "No proposal is waiting here.",
    Cause.PROPOSAL_EXPIRED: "That proposal has expired. Please ask again.",
    Cause.PROPOSAL_CLOSED: "That proposal is no longer open.",
    Cause.NOT_REQUESTER: "Only the person who asked can decide on this.",
    Cause.NEEDS_OWN_ANSWER: "That card needs an answer of its own. Use its {button}s.",
    Cause.NOT_CORRECTABLE: "That card can only be approved or rejected.",
    Cause.CORRECTION_UNUSABLE: "I couldn't use that. {what_should_change}",
    Cause.EDIT_UNUSABLE: "I couldn't use “{words}”. {what_should_change}",
    Cause.CHANGED_SINCE_PROPOSED: "That schedule has changed since this was proposed. Please ask again.",
    Cause.STEPS_NOT_DRAFTED: "The model could not draft valid steps. The proposal stands as a single task.",
    Cause.NO_SESSIONS: "Only the terminal chat has sessions. Give an end instead, such as “for 2 hours”.",
    Cause.TOO_MANY_SCHEDULES: "You have reached the limit of {most} schedules. Delete some first.",
    # A line of a pasted list
    Cause.LINE_UNREAD: "I can't read these for certain. Ask for each in your own words.",
    Cause.LISTED_AS_PAST: "These have passed.",
    Cause.LISTED_TWICE: "These are in the list twice, so I took each once.",
    Cause.ALREADY_SCHEDULED: "You already have these.",
    Cause.CHANNEL_UNNAMED: "I can't tell which {room} these are for. Mention me there, and paste them again.",
    # Answers
    Cause.NOTHING_WAITING: "Nothing is waiting for an answer here.",
    Cause.SEVERAL_WAITING: (
        "Several are waiting: {ids}. Reply under the one that you mean, or say “answer ID …”."
    ),
    Cause.NOT_YOURS_TO_ANSWER: "Only its owner or its assignee can answer this run.",
    Cause.NO_LONGER_WAITING: "That question no longer waits for an answer.",
    Cause.TYPED_BEFORE_QUESTION: "You wrote that before my last question, so I haven't taken it as the answer.",
    Cause.ANSWER_IS_EMPTY: "I can only keep words, and that answer has none.",
    Cause.ANSWER_TOO_LONG: "I have not kept that, as an answer has {most} characters at most.",
    Cause.NO_SUCH_QUESTION: "It has no question with that number. It has {count} in all.",
    Cause.HAS_NO_QUESTIONS: "That one asks no questions.",
    Cause.HAS_NO_TEAM: "That one has no team.",
    Cause.NOTHING_TO_WITHDRAW: "I have no answers of yours from then, so there is nothing to withdraw.",
    Cause.NOT_IN_TEAM: "You're not among the people whom that one asks.",
    Cause.TEAM_HAS_ENDED: "That one has ended.",
    Cause.TEAM_IS_FULL: "Its team has {most} people, which is the most.",
    Cause.RUN_CALLED_OFF: "That run was called off, so I have not kept this.",
    Cause.NOT_ASKED_YET: "Nobody has been asked yet.",
    Cause.ANSWERS_ARE_CLOSED: (
        "Its answers are only for those who can see its summary. Say “show my answers” for your own."
    ),
    Cause.ANSWERS_IN_HISTORY: "That one has no team. Say “history {id}” to see what came of it.",
    Cause.NOT_A_PAST_PERIOD: (
        "I can't read “{words}” as a period that has begun. Try “yesterday”, “last week” or “since March 1”."
    ),
    Cause.TOO_MANY_REPLIES: "A run keeps {most} replies at most.",
    Cause.NO_REMINDER_HERE: "Say that {under_a_reminder}, or use its {button}s.",
    Cause.NOT_A_REMINDER: (
        "Only a reminder can be marked done. Work, and a question that collects replies, cannot be snoozed."
    ),
    Cause.REMINDER_DELETED: "That reminder was deleted.",
    # Destinations
    Cause.TOO_MANY_TARGETS: "One request can name {most} people or {room}s at most.",
    Cause.ADOPT_TEAM_FIRST: "A team is asked in its owner's name. Say “adopt {id}” to make it yours first.",
    Cause.WHO_IS_ASKED: "Who should I ask? Mention {whom}.",
    Cause.WORK_HAS_NO_TEAM: "Only a reminder, a question or a stand-up can go to each person of a team.",
    Cause.TEAM_TOO_OFTEN: "That is too often for a whole team. The quickest repeat is once an hour.",
    Cause.TEAM_NEEDS_DESTINATION: "Say with --to or --owner where the team's answers go.",
    Cause.SUMMARY_TO_ANOTHER: "The answers can go to you, or to a {room} that you are in.",
    Cause.UNKNOWN_GROUP: "I can't find the user group {group}.",
    Cause.UNREACHABLE_MEMBER: "I can't message {person}: that is a bot, a deactivated account or an outsider.",
    Cause.NOT_IN_THE_TEAM: "It doesn't go to {who}, so there is nobody to remove.",
    Cause.WHICH_QUESTION: "I can't tell which question that is. Use its number, as in “remove question 2”.",
    Cause.LAST_QUESTION: "A stand-up needs at least one question. Add another first.",
    Cause.NEEDS_PUBLIC_URL: (
        "This needs an address that can be called, and I have none yet. Whoever runs Whenbot can set"
        " WHENBOT_PUBLIC_URL to where its port is reached, such as https://whenbot.example.com."
    ),
    Cause.HAS_NO_ADDRESS: "That schedule has no secret address. “edit {id} --webhook” gives it one.",
    Cause.ONE_TRIGGER: "An address either starts a task (--webhook) or takes a job's check-ins, and not both.",
    Cause.SILENCE_NEEDS_LIMIT: (
        "Say how long the job may go without checking in, from a minute to a year, or by what time it must."
    ),
    Cause.SILENCE_NEEDS_ADDRESS: "A job cannot check in without an address. Pause or delete the schedule instead.",
    Cause.SILENCE_ONLY_TELLS: (
        "When a job falls silent I can tell a {room} or a person, but start no other task."
        " Try “tell #ops if the backup job has not checked in for 25 hours”."
    ),
    Cause.ONE_JOB_EACH: (
        "Each job needs an address of its own, or one job's call would hide the other's silence."
        " Ask for them one at a time."
    ),
    Cause.EVERY_CALL_COUNTS: (
        "Every call starts the task, whenever it comes and whatever it carries."
        " Have the caller call only when it matters, or leave the"
        " choice to an agent: “when CI calls, read the payload and tell #dev only if the build failed”."
    ),
    Cause.CALL_STARTS_AT_ONCE: (
        "A call starts its task at once, so I can't use that time. Put it in quotes if it is part of the task."
        " For both, say “every day at 9, and when CI calls, …”."
    ),
    Cause.ONE_DESTINATION: "A schedule has one destination. Make another for the others.",
    Cause.ROTATION_OF_CHANNELS: "A rotation needs people, not {room}s.",
    Cause.OTHER_SERVICE: (
        "A schedule cannot move between the terminal and a chat service, or between two. Add a new one."
    ),
    Cause.NOBODY_ELSE_HERE: "This chat can't reach {target}. Say “me”, or use whenbot add --to.",
    Cause.ID_OF_ANOTHER_SERVICE: (
        "{id} is a {its_service} id, and this is about {service}."
        " A schedule, its owner and its people all belong to one chat service."
    ),
    Cause.UNKNOWN_PERSON: "I can't tell who {target} is. {how_to_mention}",
    Cause.UNSEEN_PERSON: "I don't know {target} yet. Ask them to write to me once, then try again.",
    Cause.UNKNOWN_CHANNEL: "I can't find {target}. If it is private: {invite}",
    Cause.WHICH_CHANNEL: "Which {room} should I post it in?",
    Cause.WORK_PINGS_NOBODY: "Only a reminder or a question can notify several people at once.",
    Cause.UNREACHABLE_PERSON: "I can't message that person: they are deactivated, an app or from elsewhere.",
    Cause.NOT_BOTH_IN_CHANNEL: "I can't post in {channel} for you: we both need to be in it. {invite}",
    Cause.CHANNEL_ARCHIVED: "{channel} is archived. Choose another place.",
    Cause.NOT_IN_CHANNEL: "You're not in {channel}. Join it, then try again.",
    Cause.MAY_NOT_POST: "You can't post in {channel}, so I can't do it for you.",
    Cause.MAY_NOT_ALERT: (
        "You can't alert everybody in {channel}, so I can't do it for you. Ask again without {crowd}."
    ),
    Cause.CANNOT_ALERT: (
        "I'm not allowed to alert everybody in {channel}. Have me made a moderator there, or ask again without {crowd}."
    ),
    Cause.POSTERS_UNKNOWN: (
        "Posting in {channel} is limited to a user group whose members I can't see. An admin can give me "
        "the usergroups:read scope."
    ),
    Cause.ASSIGNEE_CANNOT_SEE: (
        "An assignee cannot see a direct message. Send this to a {room} that they are in."
    ),
    Cause.NOT_AN_ID: "“{name}” takes {id_hint}, not “{words}”.",
    Cause.NOT_A_PERSONS_ID: (
        "“{words}” is not a person's id. Give their id on the chat service, not a name or a channel."
    ),
    # Times
    Cause.TIME_IN_ONE_WAY: (
        "Give the time in exactly one way: --at, --when, --cron or --on-demand, as in --when 'tomorrow at 9'."
    ),
    Cause.TIME_UNCLEAR: "{question}",
    Cause.TIME_UNCLEAR_WITH_CHOICES: "{question} Try: {choices}",
    Cause.SNOOZE_UNCLEAR: "To snooze it, I need a time. {question}",
    Cause.BAD_TIMING: "{sentence}",
    Cause.NEVER_COMES: "That never comes.",
    Cause.HAS_PASSED: "{time} has passed.",
    Cause.NOT_RFC_3339: (
        "“{words}” is not an RFC 3339 time such as 2027-03-11T09:00:00-05:00. For words, use --when."
    ),
    Cause.NO_TIME_OF_DAY: "“{words}” has no time of day. Write it like {words}T09:00.",
    Cause.NOT_ONE_TIME: "“{words}” is not one time. Try “20m” or “tomorrow at 9”.",
    Cause.NOT_A_PERIOD: "I can't read “{words}” as a period. Try “next week”, “February” or “2 weeks”.",
    Cause.NOT_A_DAY: "I can't read “{words}” as a day. Try 2027-01-18, or “December 24 to 31”.",
    Cause.NOT_A_DEADLINE: "I can't read “{words}” as the time to collect replies until.",
    Cause.TOO_OFTEN: "{pace} is too often. The quickest repeat is once a minute (1m).",
    Cause.UNKNOWN_ZONE: "I don't know the time zone “{name}”. Use a name such as Europe/Berlin.",
    Cause.THEIR_ZONE_UNKNOWN: "I don't know their time zone. Name it, as in “Berlin time”, or have them tell it to me.",
    Cause.UNKNOWN_DATE_ORDER: "The date order is “day first”, “month first” or “ask me”.",
    # Fields and flags
    Cause.FIELD_MISSING: "The {name} is missing.",
    Cause.FIELD_INVALID: "“{name}” is not valid: {detail}.",
    Cause.NO_SUCH_FIELD: "There is no field “{name}”.",
    Cause.BAD_FLAGS: "{detail} Say “help” to see the commands.",
    Cause.OPEN_QUOTE: "A quotation mark is not closed.",
    Cause.TASK_AFTER_DASHES: "The task is missing. Put it after --, as in: add --when “tomorrow 9” -- call Sam",
    Cause.COMMAND_AFTER_DASHES: "Put the whole command after --, so that I keep it exactly as you typed it.",
    Cause.SAY_WHAT_TO_CHANGE: "Say what to change, such as --when 'every day at 10', or the task after --.",
    Cause.FILES_FROM_COMMAND_LINE: ("Only the command line can read files. Paste the text instead."),
    Cause.NO_HISTORY: (
        "{service} does not let me read a {room}'s earlier messages, so I can't do that."
        " I can ask its people a question, and sum up their replies."
    ),
    Cause.COMMANDS_NEED_AGENT: "Only an agent can be allowed to run commands, and this task has none.",
    Cause.COMMANDS_IN_PLAN_MODE: (
        "In the mode plan an agent only reads, so it cannot run commands. The mode default asks before each."
    ),
    Cause.OPTION_IS_FOR_WORK: "“{name}” is for work. Give the kind: agent, shell, steps or watch.",
    Cause.NO_SUCH_SKILL: "There is no skill “{name}”. There are: {known}.",
    Cause.WATCH_NEEDS_ADDRESS: "A watch needs the page's address, starting with https://.",
    Cause.TOO_MANY_PAGES: "A watch has {most} pages at most. Make another for the others.",
    Cause.ADDRESS_NEEDS_SCHEME: "If “{words}” is a page to watch too, write it with https:// in front.",
    Cause.CONDITION_UNKNOWN: (
        'I can\'t check “{words}” by rule. I can check conditions such as: below $50, says "In stock",'
        ' no longer says "Sold out", new items, down. Put any other in the task\'s own words, for a model.'
    ),
    Cause.OPTION_IS_FOR_A_WATCH: "“{name}” is for a page watch.",
    Cause.WHICH_VALUE: "The page has several. Which one should I watch?",
    Cause.VALUES_ON_SEVERAL_PAGES: (
        "One of those pages has several prices or numbers. Make a watch for each page, and I'll ask which."
    ),
    Cause.CONDITION_NEEDS_MODEL: (
        "I can't check that condition without a model, and none is set up. With no model I can tell you when"
        " a price or number passes a limit, when some words appear or disappear, of a feed's new items,"
        " when the page is down, or of every change."
    ),
    # The request itself
    Cause.TOO_LONG: "That is too long for me to read.",
    Cause.TOO_MANY_LINES: "One message can hold {most} requests at most.",
    Cause.TOO_MANY_REQUESTS: "That is too many requests for one minute. Wait, then send the rest again.",
    Cause.HOLDS_NUL: (
        "That text holds a NUL character (U+0000), so I did nothing with it. Remove it and try again."
    ),
    Cause.HOLDS_SURROGATE: (
        "That text holds half of a character, a lone surrogate (U+{code}), so I did nothing with it. "
        "Remove it and try again."
    ),
    Cause.NUMBER_TOO_EARLY: (
        "You sent that number before you could see my answer, so I did nothing with it. Please send it again."
    ),
    Cause.NUMBER_UNCLEAR: (
        "That number could be for more than one of my messages, so I did nothing."
        " Send it as a reply to the one that you mean."
    ),
    Cause.UNDECRYPTED: (
        "I can't decrypt your message, as its key has not reached me. If the key comes, I'll still answer."
        " Otherwise send `/discardsession`, which makes Element use a new key, and then your message again."
    ),
    Cause.UNDECRYPTED_IN_ROOM: (
        "I can't decrypt what you wrote in {channel}, as its key has not reached me. If it was for me,"
        " send `/discardsession` there, which makes Element use a new key, and then your message again."
    ),
    Cause.INVITATION_DECLINED: "I serve only people whom my operator has let in.",
    Cause.NOT_ANSWERING: "{service} or my database is not answering, so nothing was changed. Please try again.",
    Cause.BROKE: "Something went wrong on my side. Nothing was changed.",
    Cause.AS_SAID: "{sentence}",
}


def sentence(problem: Problem, terms: Terms = USUAL) -> Text:
    """A refusal may quote the request, and so an address with its credentials."""
    text = filled(
        SENTENCES[problem.cause],
        reason=reasons.worded(problem.about),
        remedy=reasons.remedy(problem.about, str(problem.values.get("id", "")), terms),
        what_should_change=WHAT_SHOULD_CHANGE,
        **{**_in_its_terms(terms), **problem.values},
    )
    text = mapped(text, lambda span: mask_addresses(span) if isinstance(span, str) else span)
    return text.strip() if isinstance(text, str) else text


def _in_its_terms(terms: Terms) -> dict[str, Text]:
    """`room` is the service's word for a channel, as `channel` is the mention of one."""
    channel = f"#{terms.channel}"
    return {
        "room": terms.channel,
        "workspace": terms.workspace,
        "button": terms.button,
        "invite": terms.how_to_invite,
        "how_to_mention": terms.how_to_mention,
        "under_a_reminder": "as a reply to a reminder"
        if terms.threads_are_replies
        else "in a reminder's thread",
        "whom": f"some people, a {channel} or a {terms.group}"
        if terms.group
        else f"some people or a {channel}",
    }
