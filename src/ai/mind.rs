//! A bot with limited perception: it looks, listens, decides from its own beliefs, and speaks.

use super::Briefing;
use super::bot::Bot;
use super::context::Context;
use super::fight::is_commotion;
use super::outlook::Outlook;
use super::perception::{Lapse, LastPlay, Sharing, Subject, Track, WorldModel};
use super::posting::Posting;
use super::roster::{Roster, ShotReport};
use super::tactics::novauro;
use super::team::{Advcom, Channel, Message, News, Pass, Plan, Possession};
use crate::explain::{Note, Notes};
use crate::math::{Dice, Metres, Seconds, Tick};
use crate::model::{FighterId, FighterView, Observation, Output, Phase};
use crate::profile::{AttackStyle, Talk};
use arrayvec::ArrayVec;

/// A bot that is farther than this from the play, with no task, thinks only so often.
const REMOTE: Metres = 12.0;
const DOZE: Seconds = 0.4;
/// The time between looks while nobody may move.
const GLANCE: Seconds = 0.25;
/// A bot reports only on what is this near it: someone else has a better view of the rest.
const WITNESS: Metres = 7.5;
/// A pass whose end moves this far is called again.
const MOVED: Metres = 3.0;
/// The least time between two messages that show as call-outs.
const HUSH: Seconds = 2.0;
/// How long a report of a shot holds.
const SHOT_HOLDS: Seconds = 0.8;

/// One bot's private view of the match.
#[derive(Clone, Debug)]
pub(crate) struct Mind {
    pub outlook: Outlook,
    world: WorldModel,
    advcom: Advcom,
    /// When it last felt what was about it, and when it last listened.
    felt: Tick,
    listened: Tick,
    /// The pass that its team-mates have been told to expect from it.
    promised: Option<Pass>,
    /// When it last heard of a pass.
    pass_called: Tick,
    quiet_until: Tick,
}

/// One tick, for all of a team's minds.
pub(crate) struct Turn<'a, 'b> {
    pub briefing: &'a Briefing,
    pub truth: &'a Observation<'b>,
    /// Whether nothing is happening that a bot on its way somewhere could notice.
    pub uneventful: bool,
    pub channel: &'a mut Channel,
    pub notes: &'a mut Notes,
}

impl Mind {
    pub fn new(briefing: &Briefing, seed: u64, id: FighterId) -> Self {
        Self {
            outlook: Outlook::new(briefing),
            world: WorldModel::new(briefing, id, Dice::new(seed, 2000 + u64::from(id.0))),
            advcom: Advcom::default(),
            felt: 0,
            listened: 0,
            promised: None,
            pass_called: 0,
            quiet_until: 0,
        }
    }

    /// Looks round while the teams are lined up.
    pub fn wait(&mut self, briefing: &Briefing, truth: &Observation, me: &FighterView) {
        self.outlook.plan.steam.forget();
        self.listened = truth.tick;
        if !matches!(truth.phase, Phase::Stopped { .. }) {
            self.world.forget();
            self.advcom = Advcom::default();
        } else if truth.tick.is_multiple_of(briefing.setup.ticks(GLANCE).max(1)) {
            self.world.predict(briefing, truth.tick);
            self.world.look(briefing, truth, me, false);
            self.outlook.follow(briefing, &self.world.observation(truth), Sharing::Alone);
        }
    }

    /// The bot's input for this tick.
    #[inline]
    pub fn tick(
        &mut self,
        turn: &mut Turn,
        (posting, bot): (&Posting, &mut Bot),
        me: &FighterView,
    ) -> Output {
        let Turn { briefing, truth, .. } = *turn;
        let wakes = |bot: &mut Bot, outlook: &Outlook| {
            bot.wakes(me.id, truth.tick, &outlook.picture, posting.reaction)
        };
        if let Some(output) = bot.cruising(me, truth.tick)
            && turn.uneventful
            && !WorldModel::feels_ball(truth, me)
            && !wakes(bot, &self.outlook)
        {
            return output;
        }
        let elapsed = truth.tick.wrapping_sub(std::mem::replace(&mut self.felt, truth.tick));
        let kicked = self.world.feel(truth, me, *self.outlook.picture.path.at(elapsed));
        self.outlook.follow(briefing, &self.world.observation(truth), Sharing::Alone);
        if kicked {
            self.outlook.picture.deflected = truth.tick;
            bot.think_by(truth.tick);
        }
        if wakes(bot, &self.outlook) || self.world.is_blank() {
            self.think(turn, (posting, bot), me);
        }
        let seen = &self.world.observation(truth);
        let calm = || !self.outlook.has_people && !is_commotion(seen);
        (bot.cruising(me, truth.tick).filter(|_| calm()))
            .unwrap_or_else(|| self.outlook.act(briefing, seen, (posting, bot), me, turn.notes))
    }

    fn think(&mut self, turn: &mut Turn, (posting, bot): (&Posting, &mut Bot), me: &FighterView) {
        let Turn { briefing, truth, .. } = *turn;
        let talk = posting.profile.tactics.talk;
        let lapse = self.world.predict(briefing, truth.tick);
        if talk != Talk::Off {
            self.advcom.age(briefing, &lapse);
            self.listen(turn, posting, me);
        }
        let busy = self.outlook.plan.sends(me.id) || posting.place.keeper;
        self.world.look(briefing, truth, me, busy);

        let Self { outlook, world, pass_called, .. } = self;
        let seen = &world.observation(truth);
        outlook.picture.follow(briefing, seen, Sharing::Alone);
        outlook.picture.survey(briefing, &briefing.fields[posting.team], seen, Sharing::Alone);
        if !world.tracks.ball.is_known() {
            // Nobody runs at a ball that they have lost.
            outlook.picture.mates.iter_mut().for_each(|mate| mate.meeting = None);
        }
        let last_play = outlook.picture.last_play.filter(|play| play.tick > *pass_called);
        (outlook.plan.pass).take_if(|pass| {
            pass.passer != me.id && last_play.is_some_and(|play| play.player != pass.passer)
        });
        outlook.replan(briefing, seen, posting, me);
        outlook.think(briefing, seen, (posting, bot), me, turn.notes);

        let plan = &outlook.plan;
        let awaited = plan.sends(me.id) || plan.pass.is_some_and(|pass| pass.receiver == me.id);
        let remote = REMOTE * if posting.place.keeper { 2.5 } else { 1.0 };
        let ball = world.tracks.ball;
        let distance = me.spot().distance(plan.focus).min(me.position.distance(ball.position));
        if !awaited && ball.is_known() && distance > remote {
            bot.doze_until(truth.tick.saturating_add(briefing.setup.ticks(DOZE)));
        }
        if talk != Talk::Off && self.outlook.roster.0.len() > 1 && truth.ball.is_some() {
            self.speak(turn, (posting, bot), me);
        }
    }

    /// Folds in what has been heard since the last think.
    fn listen(&mut self, turn: &Turn, posting: &Posting, me: &FighterView) {
        let Turn { briefing, truth, .. } = *turn;
        let Self { outlook, world, advcom, listened, pass_called, .. } = self;
        let Outlook { picture, plan, roster, .. } = outlook;
        for message in turn.channel.heard(me.id, *listened, truth.tick) {
            let lapse = Lapse::new(truth.tick.abs_diff(message.sent) as f32 * briefing.physics.dt);
            for (subject, track) in message.placings() {
                let heard = lapse.age(briefing, subject, track);
                advcom.hear(subject, heard);
                world.tracks[subject].adopt(heard);
            }
            let played = |play: Option<LastPlay>| play.map(|play| play.tick);
            if played(message.last_play) > played(picture.last_play) && truth.phase == Phase::Live {
                picture.last_play = message.last_play;
            }
            match message.news {
                Some(News::Pass(None)) => {
                    plan.pass.take_if(|pass| pass.passer == message.speaker);
                }
                Some(News::Pass(pass)) => (plan.pass, *pass_called) = (pass, message.sent),
                Some(News::Shot(rating)) => note_shot(briefing, roster, message, rating),
                Some(News::Steam(signal)) => {
                    let seen = world.observation(truth);
                    let cx = posting.context(briefing, &seen, picture, me);
                    plan.steam.hear(&cx, message.speaker, signal);
                }
                Some(News::Kick) | None => {}
            }
        }
        *listened = truth.tick;
    }

    /// Sends at most one message: news at once, and otherwise the state of play if that pays.
    fn speak(&mut self, turn: &mut Turn, (posting, bot): (&Posting, &mut Bot), me: &FighterView) {
        let Self { outlook, world, advcom, promised, quiet_until, .. } = self;
        let Outlook { picture, plan, roster, .. } = outlook;
        let (seen, own) = (world.observation(turn.truth), &world.tracks);
        let cx = posting.context(turn.briefing, &seen, picture, me);
        let always = posting.profile.tactics.talk == Talk::Always;
        let witness =
            |track: &Track| track.position.distance_squared(me.position) < WITNESS * WITNESS;

        let mut tidings = plan.steam.tidings().iter();
        let signal = tidings.find(|one| always || one.is_worth_telling(&cx, own.ball.confidence));
        let on_ball = plan.sends(me.id) && witness(&own.ball);
        let news = (pass_news(&cx, plan.pass, promised))
            .or(signal.map(|tidings| News::Steam(tidings.signal)))
            .or_else(|| shot_news(&cx, plan, roster))
            .or((on_ball && advcom.is_surprised_by(&own.ball)).then_some(News::Kick));
        let draft = advcom.draft(own, witness);
        if news.is_none() && !always && !draft.is_worth_sending() {
            return;
        }
        let mut reports: ArrayVec<_, _> = draft.reports(own, me.id);
        let has_ball = |reports: &[(Subject, Track)]| reports.iter().any(|r| r.0 == Subject::Ball);
        if matches!(news, Some(News::Kick)) && !has_ball(&reports) {
            reports.pop();
            reports.push((Subject::Ball, Advcom::spoken(own.ball)));
        }
        let message = Message {
            speaker: me.id,
            sent: seen.tick,
            source: Advcom::spoken(Track::sighted(me.position, me.velocity)),
            last_play: picture.last_play.filter(|_| has_ball(&reports)),
            reports,
            news,
        };
        advcom.say(&message);
        match news {
            Some(News::Steam(signal)) => plan.steam.hear(&cx, me.id, signal),
            Some(News::Shot(rating)) => note_shot(turn.briefing, roster, &message, rating),
            _ => {}
        }
        if let Some(news) = news {
            turn.notes.note(me.id, || Note::Rule(format!("says: {}", news.words(&plan.steam))));
        }
        if let Some(callout) = news.and_then(|news| news.callout())
            && seen.tick >= *quiet_until
        {
            *quiet_until = seen.tick.saturating_add(cx.ticks(HUSH));
            bot.says = bot.says.or(Some(callout));
        }
        turn.channel.send(&turn.briefing.setup, message);
    }
}

/// A NOVAURO player reports a good shot while a team-mate has the ball, if they can see defenders.
fn shot_news(cx: &Context, plan: &Plan, roster: &Roster) -> Option<News> {
    let told = || roster.seat(cx.me.id)?.shot.filter(|told| cx.seen.tick < told.until);
    let reports = cx.profile.tactics.attack == AttackStyle::Novauro
        && plan.possession == Possession::Ours
        && !plan.sends(cx.me.id)
        && !cx.picture.rivals.is_empty()
        && told().is_none();
    let rating = reports.then(|| novauro::shot_rating(cx, cx.me.position))?;
    (rating > novauro::threshold(cx)).then_some(News::Shot(rating))
}

fn note_shot(briefing: &Briefing, roster: &mut Roster, message: &Message, rating: f32) {
    let until = message.sent.saturating_add(briefing.setup.ticks(SHOT_HOLDS));
    roster.note_shot(message.speaker, ShotReport { rating, until });
}

/// What must be said for team-mates to expect `planned` where they now expect `promised`.
fn pass_news(cx: &Context, planned: Option<Pass>, promised: &mut Option<Pass>) -> Option<News> {
    let planned = planned.filter(|pass| pass.passer == cx.me.id);
    let changed = match (*promised, planned) {
        (Some(old), Some(new)) => {
            old.receiver != new.receiver || old.spot.distance(new.spot) > MOVED
        }
        (None, Some(_)) => true,
        // A pass that was made, or has run out, needs no calling off.
        (Some(_), None) => {
            *promised = None;
            cx.me.position.distance(cx.ball().position) < MOVED
        }
        (None, None) => false,
    };
    if changed {
        *promised = planned;
    }
    changed.then_some(News::Pass(planned))
}
