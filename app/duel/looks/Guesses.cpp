#include "app/duel/looks/Guesses.h"

#include "app/play/scene/rigs/Box.h"

#include <QRegularExpression>

namespace golem {
namespace {

constexpr double shortestMotion = 0.1; // Seconds. Anything shorter is a pose.

/// "Armature|1H_MeleeAttack" gives 1, h, melee and attack.
QStringList wordsOf(const std::string& name) {
    static const QRegularExpression word(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+|\d+)");
    QStringList words;
    for (const auto& match : word.globalMatch(QString::fromStdString(name).section('|', -1)))
        words << match.captured().toLower();
    return words;
}

/// From 1 for the first of `stems` that begins one of the words down to a half for the last, or 0 for none.
double match(const QStringList& words, const QString& stems) {
    const QStringList wanted = stems.split(' ');
    for (qsizetype place = 0; place < wanted.size(); ++place)
        if (std::ranges::any_of(words, [&](const QString& word) { return word.startsWith(wanted[place]); }))
            return 1 - 0.5 * double(place) / double(wanted.size());
    return 0;
}

// In the order of Role.
constexpr std::array roleStems{"idle breath stand wait survey fly hover float swim",
                               "walk run mov jog trot gallop fly", "hurt hit damage flinch react pain impact",
                               "stagger stun dizz daze knock", "death die dying dead defeat"};
constexpr char attackStems[] =
    "attack atk melee punch kick bite claw slash swip slam smash strike chop stab cast "
    "spell shoot throw headbutt stomp swing sword weapon";
/// Variants that a boss seldom wants.
constexpr char asideStems[] =
    "pose back strafe left right jump sit lie crouch block reload aiming idle dual unarmed";

const char* stemsFor(duel::Pose pose) {
    switch (pose) {
    case duel::Pose::Overhead:
        return "slam smash overhead chop stomp";
    case duel::Pose::Pound:
        return "stomp pound slam smash kick chop";
    case duel::Pose::Aim:
        return "beam breath shoot fire cast spell";
    case duel::Pose::Hurl:
        return "throw summon raise cast spell";
    case duel::Pose::Swing:
        return "sweep slice swip slash swing spin tail";
    case duel::Pose::Thrust:
        return "stab thrust lunge punch bite headbutt";
    case duel::Pose::Stomp:
        return "stomp kick pound slam";
    case duel::Pose::Cast:
        return "cast spell shoot summon throw";
    case duel::Pose::Leap:
        return "leap pounce jump slam";
    case duel::Pose::Spin:
        return "spin whirl tail sweep";
    case duel::Pose::Roar:
        return "roar breath taunt shout scream cheer";
    case duel::Pose::Run:
        break;
    }
    return "charge dash lunge stab thrust headbutt";
}

/// `score` gets a clip's words and its index, and gives 0 or less if it does not suit. Plainer names win a
/// tie.
template <typename Score>
int best(const Character& character, Score score) {
    int chosen = -1;
    double highest = -1e9;
    for (int clip = 0; clip < std::ssize(character.clips); ++clip) {
        const QStringList words = wordsOf(character.clips[clip].name);
        const double points = character.clips[clip].seconds < shortestMotion ? 0 : score(words, clip);
        if (const double plain = points - 0.01 * double(words.size()); points > 0 && plain > highest) {
            chosen = clip;
            highest = plain;
        }
    }
    return chosen;
}

} // namespace

int guessClip(const Character& character, Role role) {
    const int named = best(character, [role](QStringList words, int) {
        // "Hit" alone is a flinch, but beside a blow's name it is the blow, and beside the ground a landing.
        if (role == Role::Hurt && (match(words, attackStems) > 0 || match(words, "ground land") > 0))
            return 0.0;
        const double points = match(words, roleStems[std::size_t(role)]);
        words.removeAll(role == Role::Idle ? "idle" : "");
        return points * (match(words, asideStems) > 0 ? 0.4 : 1);
    });
    if (named >= 0 || role != Role::Idle)
        return named;
    // A lone clip with a name such as "Take 001" is still better than a stiff figure.
    return best(character, [&](const QStringList& words, int) {
        const auto fits = [&](const char* stems) { return match(words, stems) > 0; };
        return character.clips.size() > 1 || fits(attackStems) || std::ranges::any_of(roleStems, fits) ? 0
                                                                                                       : 1;
    });
}

int guessClip(const Character& character, const Looks::Attack& attack, const std::vector<int>& taken) {
    QStringList own = wordsOf(attack.name);
    own.removeIf([](const QString& word) { return word.size() < 3; });
    return best(character, [&](const QStringList& words, int clip) {
        const double named = own.isEmpty() ? 0 : match(words, own.join(' '));
        const bool another = match(words, "idle death die dead block react") > 0;
        const double suits =
            3 * named + (another ? 0 : match(words, stemsFor(attack.pose)) + 0.5 * match(words, attackStems));
        return suits * (match(words, asideStems) > 0 ? 0.7 : 1) /
               (1 + 0.5 * double(std::ranges::count(taken, clip)));
    });
}

double guessFacing(const art::Skeleton& skeleton) {
    const Character& character = skeleton.character();
    const art::JointFrames rest = skeleton.pose(art::ClipSample());
    art::Point leftward;
    for (const Character::Vertex& probe : skeleton.probes()) {
        const QStringList words = wordsOf(character.nodes[character.joints[probe.joints[0]].node].name);
        const auto says = [&](const char* word, const char* letter) {
            return words.contains(word) || words.contains(letter) ? 1.0F : 0.0F;
        };
        leftward += art::skinnedPoint(probe, rest) * (says("left", "l") - says("right", "r"));
    }
    if (std::abs(leftward.x()) >= std::abs(leftward.z()))
        return leftward.x() < 0 ? 180 : 0;
    return leftward.z() > 0 ? 90 : 270;
}

Names guessSpareParts(const art::Skeleton& skeleton) {
    const Character& character = skeleton.character();
    const art::JointFrames rest = skeleton.pose(art::ClipSample());
    std::map<int, std::map<int, art::Box>> propsByHand;
    for (const Character::Part& part : character.parts) {
        const int holder = character.nodes[part.node].parent;
        if (!part.skinned && holder >= 0 && character.bones > 0 &&
            match(wordsOf(character.nodes[holder].name), "hand weapon slot socket fist") > 0)
            for (const Character::Vertex& vertex : part.vertices)
                propsByHand[holder][part.node].add(art::skinnedPoint(vertex, rest));
    }
    Names spare;
    for (const auto& [hand, props] : propsByHand) {
        const auto kept =
            std::ranges::max_element(props, {}, [](const auto& prop) { return prop.second.size().length(); });
        for (const auto& [node, box] : props)
            if (node != kept->first)
                spare.push_back(character.nodes[node].name);
    }
    return spare;
}

} // namespace golem
