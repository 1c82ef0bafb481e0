"""Sounds that Whisper takes for an answer, and that the fit has never met: noises, and the key word."""

from voicehost.hearing.whisper.evidence import Sighting
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.search import letters_of

# Whisper learnt from subtitles. For a sound with no words it writes a caption, or a video's sign-off.
CAPTIONS = frozenset(
    "music musical song singing sing guitar piano drum drums laughter laugh laughs laughing giggle giggles "
    "chuckle chuckles applause clap claps clapping cheer cheers cheering cough coughs coughing sneeze sigh "
    "sighs gasp gasps groan groans grunt grunts sniff sniffs snoring scream screams screaming crying "
    "breathing silence noise static beep beeps beeping bell ding ring ringing buzz buzzer buzzing click "
    "clicking knock knocking tap tapping bang boom thud pop whistle footsteps engine wind thunder gunshot "
    "explosion barking you thankyou thanks bye byebye goodbye okay ok yeah oh theend".split()
)
PLAINLY_WRITTEN = 0.12  # Whisper's own chance for such a word when it is said; for a noise it is about 0.02
SURELY_SPEECH = 0.01  # below this chance of a wordless sound, such a word is judged like any other
KEY_LEAD = 4.0  # how many times likelier than an answer the key word must be, to be what was said


def is_caption(text: str, seen: list[Sighting]) -> bool:
    """Whether the text only describes the sound. `seen` has one sighting for each listen."""
    return (
        letters_of(text) in CAPTIONS
        and seen[0].lattice.wordless > SURELY_SPEECH
        and all(one.chance < PLAINLY_WRITTEN or one.lattice.is_noise for one in seen)
    )


def is_key_word(text: str, seen: list[Sighting], field: Field) -> bool:
    """People repeat the key as they think, and "back" is much like both "backpack" and "pack"."""
    if not field.key or text not in (*field.answers, *field.good) or field.key == letters_of(text):
        return False
    return all(_is_written_as_the_key(text, one, field) for one in seen) and any(
        one.place.chance > KEY_LEAD * one.chance for one in seen
    )


def _is_written_as_the_key(text: str, seen: Sighting, field: Field) -> bool:
    start, end = seen.span(text, field)
    written = [place for place in seen.lattice.places if place.word and start <= place.start < end]
    key = field.sounds(field.key)
    return bool(written) and all(not key.isdisjoint(field.sounds(letters_of(one.word))) for one in written)
