#include "game/duel/fields/Converting.h"

#include "game/duel/fields/Compile.h"
#include "game/duel/fields/DuelFields.h"
#include "game/preset/FieldBuilder.h"

#include <cmath>

namespace golem::duel {
namespace {

class Converter {
public:
    Converter(const Preset& preset, const std::string& attack)
        : m_result{preset}, m_prefix("attacks." + attack + '.'), m_tuning(compile(preset)),
          m_attack(m_tuning.attacks[fields::placeIn(m_tuning.attackNames, attack)]) {}

    Conversion run() {
        const Hit& hit = m_attack.firstHit();
        if (m_result.preset.count(m_prefix + "hits") > 0)
            lose("The hits that it had when it was last custom are replaced.");
        m_result.preset.replaceEntries(m_prefix + "hits", 1);
        setAttack();
        setTimes(hit);
        setShape(hit);
        set("hits.0.damage", hit.damage);
        set("hits.0.rollAvoids", hit.rollAvoids);
        set("hits.0.jumpAvoids", hit.jumpAvoids);
        if (hit.jumpAvoids)
            set("hits.0.height", hit.height);
        m_result.preset.fillInStandards();
        return m_result;
    }

private:
    void set(const std::string& field, Value value) {
        m_result.preset.put(m_prefix + field, std::move(value));
    }
    void setTime(const std::string& field, Tick ticks) {
        set(field, std::min(std::round(toSeconds(ticks) * 1e4) / 1e4, 60.0));
    }
    void lose(const char* sentence) { m_result.losses.emplace_back(sentence); }

    void setAttack() {
        set("kind", std::string("custom"));
        set("opens", m_attack.opens);
        // Values that an earlier spell as a custom attack left behind.
        for (const char* field :
             {"moveSpeed", "turnRate", "strikeTurnRate", "advance.distance", "advance.leaps", "advance.at",
              "advance.duration", "advance.stopsOnContact"})
            set(field, schema().field(std::string("attacks.*.") + field)->standard);
        if (m_result.preset.at(m_prefix + "pose") == Value())
            set("pose", schema().field("attacks.*.pose")->choices[std::size_t(m_attack.pose)]);
        if (!m_attack.walks)
            set("moveSpeed", 0.0);
        if (!m_attack.walks && !m_attack.firstHit().tracks)
            set("lockOn", m_attack.windupSeconds);
        setTime("strike", m_attack.strike);
        if (m_attack.strike > toTicks(60))
            lose("The strike is cut to 60 s, the most that a field can hold.");
    }

    void setTimes(const Hit& hit) {
        setTime("hits.0.at", hit.judgedAtEnd ? hit.active : 0);
        setTime("hits.0.active", hit.judgedAtEnd ? 1 : hit.active);
        if (hit.spreading > 0)
            lose("The shockwave's spread is no longer drawn. The disc hurts at the same moment.");
        if (m_attack.hits.size() == 1)
            return;
        set("hits.0.count", double(m_attack.hits.size()));
        setTime("hits.0.interval", m_attack.interval());
        if (hit.from == Placement::Scattered)
            setTime("hits.0.warning", hit.active + m_attack.interval());
        else if (hit.form != Form::Ring)
            lose("Later volleys keep the first one's aim. Give it a Turn in strike to follow the hero.");
    }

    void setShape(const Hit& hit) {
        set("hits.0.shape", schema().field("attacks.*.hits.*.shape")->choices[std::size_t(hit.form)]);
        if (hit.form == Form::Arc || hit.form == Form::Disc)
            set("hits.0.radius", hit.radius);
        else
            set("hits.0.width", hit.width);
        if (hit.form == Form::Arc)
            set("hits.0.arc", hit.arcDegrees);
        if (hit.from == Placement::Scattered) {
            set("hits.0.from", std::string("hero"));
            lose("One rock falls on the hero. The others, scattered at random round a gap, are lost.");
        } else if (hit.form == Form::Ring) {
            set("hits.0.from", std::string("floor"));
            set("hits.0.speed", hit.speed);
        } else if (hit.travel == Travel::WithBoss) {
            const double run = hit.speed * toSeconds(hit.active);
            set("advance.distance", std::min(std::round(run * 1e4) / 1e4, 100.0));
            set("hits.0.length",
                std::round((m_tuning.boss.bodyRadius + hit.speed * secondsPerTick) * 1e4) / 1e4);
            lose("Its speed becomes a distance, so a longer strike makes it slower, not longer.");
        } else if (hit.form == Form::Box) {
            set("hits.0.length", 2 * m_tuning.arenaRadius);
            set("hits.0.look", std::string("lightning"));
            if (!m_tuning.rules.fairArena && hit.unfairHitScale > 1)
                lose("It hits only as wide as it is drawn, even with the fair arena rule off.");
        }
    }

    Conversion m_result;
    std::string m_prefix;
    Tuning m_tuning;
    const AttackTuning& m_attack;
};

} // namespace

Conversion convertedToCustom(const Preset& preset, const std::string& attack) {
    return Converter(preset, attack).run();
}

} // namespace golem::duel
