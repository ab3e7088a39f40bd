# Fails the build if a file includes one that its folder may not use. Run from the top of the project.
cmake_minimum_required(VERSION 3.25)

# A folder may use those before it. Folders joined by | never use each other.
set(layers game/core game/preset game/fight game/formats "game/duel|game/threefold" assets/sounds
    app/common app/play app/studio "app/duel|app/threefold" "app/cli|app/main|app/reader")
# "FILES => INCLUDES that they may not have", both regular expressions.
set(bans
    "^app/duel/ => ^game/threefold/"
    "^app/threefold/ => ^game/duel/"
    "^app/(common|play|studio)/ => ^game/(duel|threefold)/"
    "^app/play/ => ^app/common/style/|^Q(Application|Dialog|Label|Menu|Widget)$"
    "^app/(cli|reader)/ => ^app/(common|play|studio|duel|threefold)/|/models/"
    "^game/(core|preset|[a-z]+/rules)/ => ^Q"
    "^game/[a-z]+/rules/ => ^game/(preset|fight|formats)/")

function(layer_of path result)
    set(${result} "" PARENT_SCOPE)
    foreach(layer IN LISTS layers)
        if(path MATCHES "^(${layer})/")
            list(FIND layers "${layer}" place)
            set(${result} ${place} ${CMAKE_MATCH_1} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

file(GLOB_RECURSE files RELATIVE ${CMAKE_SOURCE_DIR} game/*.h game/*.cpp app/*.h app/*.cpp)
foreach(file IN LISTS files)
    layer_of(${file} own)
    if(own STREQUAL "")
        if(NOT file MATCHES "^(game/RuleSets|app/RuleSetViews)[.]cpp$")
            message(SEND_ERROR "${file} is in no folder that packaging/cmake/CheckLayers.cmake lists")
        endif()
        continue()
    endif()
    list(POP_FRONT own ownPlace)
    set(banned "^$")
    foreach(ban IN LISTS bans)
        string(REPLACE " => " ";" ban "${ban}")
        list(POP_FRONT ban from)
        if(file MATCHES "${from}")
            string(APPEND banned "|${ban}")
        endif()
    endforeach()
    file(STRINGS ${file} includes REGEX "^#include ")
    list(TRANSFORM includes REPLACE "^#include .([^\">]+).*" "\\1")
    foreach(include IN LISTS includes)
        layer_of(${include} used)
        list(POP_FRONT used usedPlace)
        if(include MATCHES "${banned}" OR (used AND NOT used STREQUAL own AND usedPlace GREATER_EQUAL ownPlace))
            message(SEND_ERROR "${file} may not include ${include}: see the folders in docs/architecture.md")
        endif()
    endforeach()
endforeach()
