import QtQuick
import QtQuick3D

// The key light, for its shadow map alone: the materials work out their own colours.
DirectionalLight {
    id: light

    castsShadow: true
    shadowMapQuality: Light.ShadowMapQualityVeryHigh
    shadowFactor: 60
    shadowFilter: 6

    // From Qt 6.8 these lengths are in scene units, and their defaults suit a scene a hundred times as big.
    Component.onCompleted: {
        if ("pcfFactor" in light)
            Object.assign(light, { pcfFactor: 0.1, softShadowQuality: 3, shadowBias: 0.25, shadowMapFar: 50, shadowFactor: 100 });
    }
}
