#include "app/cli/Command.h"
#include "game/formats/characters/ModelFile.h"
#include "game/preset/Json.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace golem::cli {
namespace {

const Option modelFile{"FILE", "", "A .glb, .gltf or .fbx file", Option::Occurs::Once};
const Option modelAsJson{"--json", "", "Print one JSON object", Option::Occurs::Flag};

double toTheMillisecond(double seconds) {
    return std::round(seconds * 1000) / 1000;
}

void printModelJson(const Character& character) {
    Json clips = Json::array();
    for (const Character::Clip& clip : character.clips)
        clips.push_back({{"name", clip.name}, {"seconds", jsonNumber(toTheMillisecond(clip.seconds))}});
    const Json summary{{"triangles", character.triangles()},
                       {"joints", character.bones},
                       {"clips", clips},
                       {"parts", character.partNames()},
                       {"textures", character.textures.size()},
                       {"warnings", character.warnings}};
    std::cout << summary.dump(2) << '\n';
}

void printModel(const Character& character) {
    std::cout << "Triangles: " << character.triangles() << "\nJoints: " << character.bones
              << "\nTextures: " << character.textures.size() << "\nParts: " << character.partNames().size()
              << '\n';
    for (const std::string& name : character.partNames())
        std::cout << "  " << name << '\n';
    std::cout << "Clips: " << character.clips.size() << '\n';
    for (const Character::Clip& clip : character.clips)
        std::cout << QString::number(clip.seconds, 'f', 2).rightJustified(7).toStdString() << " s  "
                  << clip.name << '\n';
    for (const std::string& warning : character.warnings)
        std::cerr << "golem-cli: note: " << warning << '\n';
}

Exit runModel(const Arguments& arguments) {
    int argc = 0;
    const QCoreApplication application(argc, nullptr); // It knows where the programs are.
    const Character character = readModelFile(QString::fromStdString(arguments.required(modelFile)));
    (arguments.given(modelAsJson) ? printModelJson : printModel)(character);
    return Exit::Success;
}

} // namespace

Command modelCommand() {
    return {"model", "List what a model file holds", {modelFile, modelAsJson}, runModel};
}

} // namespace golem::cli
