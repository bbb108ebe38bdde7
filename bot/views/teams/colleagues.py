"""What people are shown of their colleagues' answers, and of who is done."""

from bot.boundary.message import Message
from scheduler.model import notices
from scheduler.model.text import Text, filled, joined, mention_of, without_notifying


def to_asker(notice: notices.AskerNotice) -> Message:
    title, who = without_notifying(notice.title), mention_of(notice.by)
    match notice:
        case notices.AnswerGiven(answer=None):
            sentence = "{who} has withdrawn their answer."
        case notices.AnswerGiven(answer=answer, is_first_part=False):
            return Message(text=answer or "")
        case notices.AnswerGiven(answer=answer):
            text = filled("{who} answered: {answer}", who=who, answer=answer or "")
            return Message(title=title, text=text, note=notice.schedule_id)
        case notices.AnswerChanged():
            changed = "withdrawn" if notice.is_withdrawn else "changed"
            sentence = "{who} has {changed} their answer to “{title}” above."
            return Message(text=filled(sentence, who=who, changed=changed, title=title))
        case notices.NoAnswerCame():
            waited = "a day" if notice.days == 1 else f"{notice.days} days"
            sentence = f"{{who}} has not answered in {waited}. I'll tell you if they do."
        case notices.ColleagueDone(is_done=True):
            sentence = "✓ {who} marked this done."
        case notices.ColleagueDone():
            sentence = "{who} marked this done, and then took that back."
    return Message(title=title, text=filled(sentence, who=who), note=notice.schedule_id)


def done_so_far(done: notices.DoneSoFar) -> Text:
    """By their names, as a repeat must not notify those who are done."""
    if done.closed_by:
        return filled("✓ Done for everyone by {who}", who=mention_of(done.closed_by))
    if not done.count:
        return ""
    names: Text = joined(done.names, ", ")
    if done.count > len(done.names):
        names = filled("{names} and {more:,} more", names=names, more=done.count - len(done.names))
    return filled("✓ Everyone is done: {names}" if done.is_closed else "✓ Done: {names}", names=names)
