#include "app/threefold/scene/Painter.h"

#include "app/threefold/scene/Horizon.h"
#include "app/threefold/scene/Overlay.h"
#include "app/threefold/scene/figures/Enemies.h"
#include "app/threefold/scene/figures/Knight.h"
#include "app/threefold/scene/figures/Rewards.h"
#include "app/threefold/scene/figures/Spawners.h"
#include "game/threefold/rules/Camera.h"

namespace golem::art::side {
namespace {

// How far each flat is from the eye, in multiples of the strip's distance.
constexpr std::array backdropRemoteness{2.5F, 2.1F, 1.7F};
constexpr float skyRemoteness = 3;
constexpr float smogRemoteness = 0.52F;
constexpr float overlayRemoteness = 0.5F;
constexpr double smogDrift = 0.35; // Units a second.
constexpr double shakeSeconds = 0.3;
// Seconds after the end.
constexpr double glideFrom = 0.6;
constexpr double glideTo = 1.8;

/// A layer that crosses the screen at `rate` times the floor's speed.
Placement flat(const Lens& lens, double rate, float remoteness, double drift = 0) {
    return {lens, lens.x * (1 - rate) - drift, remoteness};
}

/// Shrunk toward the eye, marks look just the same but are nearer.
void append(Mesh& into, const Mesh& marks, Point eye, float remoteness) {
    for (Vertex corner : marks.vertices) {
        corner.position = blend(eye, corner.position, remoteness);
        into.vertices.push_back(corner);
    }
    into.cornerCounts.insert(into.cornerCounts.end(), marks.cornerCounts.begin(), marks.cornerCounts.end());
}

/// The level's light, with those of its lanterns that are near enough to matter.
Lighting lightingNear(const Scenery& scenery, const Lens& lens) {
    Lighting lighting = scenery.lighting;
    for (Lantern lantern : scenery.street.lanterns) {
        const float apart = std::remainder(lantern.position.x() - lens.x, tileWidth);
        lantern.position.setX(lens.x + apart);
        if (std::abs(apart) < lens.halfWidth * 1.3F + lantern.reach)
            lighting.lanterns.push_back(lantern);
    }
    return lighting;
}

/// Rain, souls or embers.
void drawMotes(Canvas& canvas, const Scenery& scenery) {
    const Lens& lens = canvas.lens;
    const double wide = 2.6 * lens.halfWidth;
    const double tall = lens.top + 1;
    const auto wrapped = [](double value, double span) {
        return float(value - span * std::floor(value / span));
    };
    Dice dice(17);
    for (int mote = 0; mote < (canvas.style.rich ? 70 : 16); ++mote) {
        const double flown = canvas.seconds() * dice.between(0.6F, 1.2F);
        const double left = lens.x - wide / 2;
        const Point spot{float(left) +
                             wrapped(dice.between(0, 1) * wide + scenery.wind.x() * flown - left, wide),
                         wrapped(dice.between(0, 1) * tall + scenery.wind.y() * flown, tall), dice.about(4)};
        const float strength = wave(spot.y() / tall / 2) * dice.between(0.4F, 0.9F);
        if (scenery.wind.length() > 4)
            canvas.brush.spark(spot, spot + scenery.wind * 0.05F, 0.012F,
                               light(scenery.motes, strength * 0.6F));
        else
            canvas.brush.spot(spot, 0.065F, light(scenery.motes, strength));
    }
}

} // namespace

const Scenery& sceneryOf(threefold::Scenery which) {
    static const std::array all{buildCity(), buildDesert(), buildHouse()};
    return all[std::size_t(which)];
}

Lens lensFor(const ThreefoldFrame& frame, double aspect, bool calm) {
    Lens lens(0, aspect);
    // Behind the title and the result, the hero stands clear of the menu.
    const auto poster = float(frame.heroAt.x - (aspect > 1.2 ? 0.45 * lens.halfWidth : 0));
    if (frame.onTitle)
        return {poster, aspect};

    // On a narrow screen, the mist can outrun the focus.
    const double leash = lens.halfWidth - 1.5;
    const double focus = std::clamp(std::lerp(frame.previous.focus, frame.world.focus, frame.fraction),
                                    frame.heroAt.x - leash, frame.heroAt.x + leash);
    lens.x = float(threefold::cameraX(focus, frame.level.length, lens.halfWidth));
    if (frame.world.over())
        lens.x = blend(lens.x, poster,
                       smooth(glideFrom, calm ? glideFrom : glideTo, frame.age(frame.world.tick - 1)));
    for (const auto& [type, force] :
         {std::pair(EventType::HeroHit, 0.06F), {EventType::SpawnerDestroyed, 0.2F}})
        if (const Event* blow = frame.latest(type, shakeSeconds); blow && !calm)
            lens.x += force * wave(frame.age(blow->tick) * 11) * ramp(shakeSeconds, 0, frame.age(blow->tick));
    return lens;
}

void paintScenery(Meshes& meshes, const Scenery& scenery, const threefold::Parallax& rates, const Lens& lens,
                  bool rich) {
    // What is hidden is judged about x = 0, so that rounding is the same however far the hero has walked.
    Lens centred = lens;
    centred.x = 0;
    Horizon horizon(centred, streetBack);
    Mesh tiledFaces;
    Mesh plainFaces;
    const auto paint = [&](const Layer& layer, const Placement& placement, Mesh& plain) {
        horizon.raiseBy(tiledFaces, plainFaces); // Of the layer before.
        const auto place = [&](const Faces& source, Mesh& faces, Mesh& into) {
            faces.clear();
            Placement{centred, placement.shift - lens.x, placement.remoteness}.repeat(source, faces);
            const std::size_t first = into.vertices.size();
            if (placement.remoteness > 0)
                horizon.addVisible(faces, into);
            else
                append(into, faces, centred.eye(), 1);
            for (Vertex& corner : std::span(into.vertices).subspan(first))
                corner.position += Point(lens.x, 0, 0);
        };
        place(layer.tiled, tiledFaces, meshes.tiled);
        place(layer.plain, plainFaces, plain);
        placement.repeat(layer.glows, meshes.glows);
        if (rich)
            placement.repeat(layer.haze, meshes.glows);
    };
    paint(scenery.street, {lens}, meshes.near);
    const std::array speeds{rates.distant, rates.middle, rates.close};
    for (const std::size_t layer : {2, 1, 0})
        paint(scenery.backdrop[layer], flat(lens, speeds[layer], backdropRemoteness[layer]), meshes.far);
    paint(scenery.sky, flat(lens, 0, skyRemoteness), meshes.far);
}

void paintFrame(Meshes& meshes, Figures& figures, const ThreefoldFrame& frame, const Style& style,
                const Lens& lens, bool hitShapesShown) {
    for (Mesh* mesh : {&meshes.near, &meshes.tiled, &meshes.far, &meshes.glows})
        mesh->clear();
    const Scenery& scenery = sceneryOf(frame.level.scenery);
    const Viewpoint view = lens.view();
    Mesh marks;
    Mesh overlay;
    meshes.near.eye = lens.eye();
    Canvas canvas{frame, style, lens, meshes.near, Brush(marks, view), Brush(overlay, view)};
    figures.follow(canvas);
    drawEnemies(canvas, figures);
    drawSpawners(canvas);
    drawExit(canvas);
    drawPickups(canvas);
    drawKnight(canvas, figures.knight);
    if (!style.calm)
        drawMotes(canvas, scenery);
    if (hitShapesShown)
        drawOverlay(canvas);
    lightingNear(scenery, lens).shade(meshes.near);

    paintScenery(meshes, scenery, frame.level.parallax, lens, style.rich);
    append(meshes.glows, marks, lens.eye(), 1);
    const Placement smog =
        flat(lens, frame.level.parallax.smog, smogRemoteness, style.calm ? 0 : canvas.seconds() * smogDrift);
    smog.repeat(scenery.smog.glows, meshes.glows);
    if (style.rich)
        smog.repeat(scenery.smog.haze, meshes.glows);
    append(meshes.glows, overlay, lens.eye(), overlayRemoteness);
}

} // namespace golem::art::side
