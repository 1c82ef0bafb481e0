"""What words mean at the step that they answer, where no listed phrase settles it."""

import math
from collections.abc import Callable, Container
from dataclasses import replace

from voicehost.hearing.understand import meaning_of
from voicehost.hearing.window import Heard
from voicehost.host.floor import Aim, Floor, is_a_nod, is_listed
from voicehost.host.grammar import meaning, parts, phrases
from voicehost.host.parts import HostParts
from voicehost.host.step import SUBMITTED, TYPED, Step
from voicehost.judge.answers import good_answers
from voicehost.judge.lexicon import zipf
from voicehost.understanding.address import after_faint_call, request_part
from voicehost.understanding.classifier import Classifier, installed_classifier
from voicehost.understanding.guesses import breaks_the_rule
from voicehost.understanding.offer import Offer, Sense
from voicehost.understanding.requests import request_in
from voicehost.understanding.sentences import reply_in
from voicehost.understanding.situations import situation_for
from voicehost.understanding.words import Words, bare, plain_words

CALLED_S = 5.0  # after a bare "hey host", the next sentence is for the host
OVERRULES = 0.8  # the chance from which a sentence outweighs a listed phrase that it only holds
# Beside these, whatever answers the question is the likelier wish: "hey host, let's go".
_VAGUE_REQUESTS = ("", "resume", "play", "give_up", "same_again")
_NEVER_A_REPLY = ("undo", "redo", "pause", "quit", "score", "rules", "help", "louder", "quieter")
CLEAR = 0.35  # a sentence with a word below this chance is misread about as often as not
_HARMLESS = ("", "repeat", "wait", "explain", "score", "unknown")
_AS_GOOD = ("hint", "explain")  # what "help" and "rules" mean at some questions


class Meanings:
    def __init__(self, host: HostParts, requests: Callable[[], Container[str]]) -> None:
        self._host, self._requests = host, requests
        self._called_until = self._faintly_called_until = -math.inf
        self._queried_at: tuple[object, ...] = ()
        self._floor = Floor()

    def read(self, heard: Heard, step: Step | None, may_call: bool = True) -> Heard:
        """`may_call` is false for a phone, which speaks for its seat and not for the table."""
        words = plain_words(heard.wording or heard.transcript)
        called = may_call and heard.start < self._called_until
        request = request_part(words, self._host.asking.wake) if may_call else None
        faint = after_faint_call(words)
        maybe_request = words if heard.start < self._faintly_called_until else faint
        if words:
            self._called_until = heard.end + CALLED_S if request == () else -math.inf
            self._faintly_called_until = heard.end + CALLED_S if faint == () else -math.inf
        if heard.meaning == "wait" and not (step and step.listens):
            heard = replace(heard, meaning="pause")  # there is no wait to hold
        if request == () or (heard.addressed and heard.meaning):
            return replace(heard, addressed=True)
        if request is not None or heard.addressed:
            return self._request(heard, request or words, step)
        if not may_call and not heard.verdicts and request_part(words, self._host.asking.wake) is not None:
            return heard  # a request is no answer, even from one who may not make it
        if faint == ():
            return heard  # "may host" must not be stretched into "ready" or a guess
        reply = self._if_for_the_host(*self._reply(heard, words, step), words, step) if step else heard
        if step and (command := self._lone_command(heard, words, step, reply)):
            return replace(heard, meaning=command, addressed=True) if may_call else heard
        if reply.meaning or reply.verdicts:
            return reply
        if called and words:
            return self._request(heard, words, step)
        # "A host" may be mere talk, so only a request in its listed words follows it.
        if may_call and (listed := meaning_of(list(maybe_request or ()), self._host.asking.commands_listed)):
            return replace(heard, meaning=listed, addressed=True)
        if heard.window not in (TYPED, SUBMITTED):
            self._floor.note_talk(heard, words)
        return reply

    def _lone_command(self, heard: Heard, words: Words, step: Step, reply: Heard) -> str | None:
        """A lone "undo" needs no wake phrase, and must not be stretched into "ready" or a guess."""
        if len(words) != 1 or step.is_clock or heard.meaning or heard.verdicts or reply.meaning in _AS_GOOD:
            return None
        if step.card and (reply.meaning == "no" or good_answers(words[0], step.card)):
            return None
        listed = phrases("common.commands") + phrases("common.game_commands")
        command = next((phrase.meaning for phrase in listed if phrase.text == words[0]), "")
        verb = command.removeprefix("confirm_")
        return command if verb in _NEVER_A_REPLY and verb in self._requests() else None

    def _if_for_the_host(self, reply: Heard, chance: float, words: Words, step: Step) -> Heard:
        asked = self._host.asking.current
        is_spoken = reply.window not in (TYPED, SUBMITTED)
        if not (reply.meaning and is_spoken) or reply.verdicts or step.is_clock or step.key != asked.step.key:
            return reply
        aim = self._floor.aim_of(reply, words, chance, asked)
        is_harmless = parts(reply.meaning)[0] in _HARMLESS
        if aim is Aim.HOST:
            if is_harmless and reply.clarity < CLEAR:
                self._floor.note_mumble(step)
            return reply
        is_worth_asking = aim is Aim.EITHER and not is_harmless
        return replace(reply, meaning=None, doubts=(reply.meaning,) * is_worth_asking)

    def _reply(self, heard: Heard, words: Words, step: Step) -> tuple[Heard, float]:
        """With the chance of its meaning."""
        offer = self._offer(heard, step)
        if offer and (is_a_nod(words) or self._floor.is_said_again(words)):
            offer = replace(offer, amid_talk=False)  # whom it is for is the floor's to say
        if not offer or (heard.meaning and not offer.amid_talk and _is_plain(words, step)):
            return heard, 1.0
        classifier = installed_classifier()
        sense = reply_in(classifier, words, offer)
        if _is_more_talk(sense, words, step, offer):
            return _meaning(heard, sense), sense.chance
        if heard.meaning and not _overrules(sense, classifier, words, heard, step, offer):
            return heard, 1.0
        misheard = _seems_misheard(sense, heard, offer)
        if offer.amid_talk and (misheard or not sense.sure):
            sense = Sense()
        elif misheard and self._queried_at != step.key:
            self._queried_at = step.key  # the next try is taken as it comes
            sense = replace(sense, sure=False)
        return _meaning(heard, sense), sense.chance

    def _request(self, heard: Heard, words: Words, step: Step | None) -> Heard:
        classifier, conversation = installed_classifier(), self._host.conversation
        slots = conversation.slots()
        asked = conversation.step().player
        anything = Offer("request", asked, slots.get("player", {}), card=conversation.card_in_dispute())
        sense = request_in(classifier, words, anything, slots)
        if step and (offer := self._offer(heard, step)):
            reply = reply_in(classifier, words, replace(offer, amid_talk=False))
            if _is_a_guess(reply, sense, words, offer):
                return replace(_meaning(heard, reply), addressed=False)
            if sense.verb == "unknown":
                gives_way = reply.chance >= min(sense.chance, OVERRULES)
            else:
                gives_way = sense.verb in _VAGUE_REQUESTS or sense.verb not in self._requests()
            if reply.sure and reply.verb in step.handlers and (gives_way or not sense.sure):
                sense = reply
        if (
            step
            and step.is_clock
            and not heard.addressed
            and (sense.verb in ("", "unknown") or not sense.sure)
        ):
            return heard  # "ghost, most, host"
        if not sense.meaning:
            sense = Sense(("thanks",))
        elif _is_unclear(sense, heard):
            sense = replace(sense, sure=False)
        return replace(_meaning(heard, sense), addressed=True, verdicts=())

    def _offer(self, heard: Heard, step: Step) -> Offer | None:
        situation = situation_for(step.situation) or ("any" if step.seconds else None)
        if not situation:
            return None
        named = {
            meaning(verb, argument): ways
            for verb, arguments in step.slots.items()
            if verb in step.handlers
            for argument, ways in arguments.items()
        }
        may_be_talk = heard.window not in (TYPED, SUBMITTED) and not step.is_clock
        return Offer(
            situation,
            step.player,
            self._host.conversation.slots().get("player", {}),
            step.slots.get("option", named),
            tuple(step.slots.get("voter", ())),
            step.card,
            step.leniency,
            amid_talk=may_be_talk and self._floor.is_amid_talk(heard.start),
            deliberate=heard.window == SUBMITTED,
        )


def _is_a_guess(reply: Sense, request: Sense, words: Words, offer: Offer) -> bool:
    """A guess may be put to the host by name, but "hey host, I said plum" is the Hot Seat's appeal."""
    if reply.verb != "guess" or reply.chance < OVERRULES or not offer.card:
        return False
    is_no_request = request.verb in ("", "unknown") or not request.sure or "guess" in words
    return is_no_request and not breaks_the_rule(reply.meaning[1], offer.card)


def _is_unclear(sense: Sense, heard: Heard) -> bool:
    return heard.clarity < CLEAR and not (heard.meaning or heard.verdicts or sense.verb in _HARMLESS)


def _seems_misheard(sense: Sense, heard: Heard, offer: Offer) -> bool:
    """People seldom guess what is no word, or what breaks the card's rule."""
    if _is_unclear(sense, heard):
        return True
    guess = " ".join(sense.meaning[1:]) if sense.verb == "guess" else ""
    if heard.window in (TYPED, SUBMITTED) or heard.verdicts or not (offer.card and guess):
        return False
    return breaks_the_rule(guess, offer.card) or any(zipf(word) == 0 for word in guess.split())


def _is_plain(words: Words, step: Step) -> bool:
    """A phrase as it is listed, or so short that the sound is better evidence than the transcript."""
    return len(words) < 2 or is_listed(words, step)


def _is_more_talk(sense: Sense, words: Words, step: Step, offer: Offer) -> bool:
    """In a conversation, some stretch of a sentence is bound to sound like a listed phrase."""
    is_talk = not sense.meaning and sense.chance >= OVERRULES
    return offer.amid_talk and is_talk and len(words) > 2 and not _is_plain(words, step)


def _overrules(
    sense: Sense, classifier: Classifier, words: Words, heard: Heard, step: Step, offer: Offer
) -> bool:
    """A sentence may only hold a phrase, as "are you ready?" does. One that no example has stands."""
    own = {phrase.text for phrase in step.phrases if phrase.meaning == heard.meaning}
    held = {bare(word) for text in own for word in plain_words(text)}.intersection(map(bare, words))
    is_named = bool(parts(heard.meaning or "")[1:])
    is_offered = heard.meaning in offer.choices or parts(heard.meaning or "")[0] == "vote"
    is_familiar = bool(held) and (is_offered if is_named else held <= classifier.known)
    return (
        len(words) > 1
        and is_familiar
        and sense.sure
        and sense.verb not in ("lost", "dither")
        and sense.chance >= OVERRULES
        and not _is_plain(words, step)
    )


def _meaning(heard: Heard, sense: Sense) -> Heard:
    if sense.sure:
        return replace(heard, meaning=meaning(*sense.meaning) if sense.meaning else None)
    return replace(
        heard, meaning=None, doubts=tuple(meaning(*each) for each in (sense.meaning, sense.rival) if each)
    )
