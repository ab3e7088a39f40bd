# golem_sources(RESULT folder...): every C++ file in and below these folders of the project.
function(golem_sources result)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE folders)
    list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# golem_compile_by_folder(TARGET): each folder's files are compiled as one unit, in about a third of the time, since
# they instantiate the same templates. So the private names in a folder must differ. -DGOLEM_UNITY=OFF undoes it.
option(GOLEM_UNITY "Compile each folder as one unit" ON)
function(golem_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GOLEM_UNITY} UNITY_BUILD_MODE GROUP)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # Sources are included.
    get_target_property(files ${target} SOURCES)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Parsing these is much of a file's time, so each target has them precompiled. They are never the project's own
# headers, whose edits would rebuild everything. The linter does not use them, and so still finds a missing #include.
set(golem_core_headers <algorithm> <any> <chrono> <functional> <map> <memory> <optional> <set> <span> <variant> <vector>
    <QDir> <QFile> <QFileInfo> <QRegularExpression> <QStringList> <nlohmann/json_fwd.hpp>)
set(golem_gui_headers ${golem_core_headers} <QAction> <QApplication> <QBoxLayout> <QDialog> <QFuture> <QKeyEvent> <QLabel>
    <QMatrix4x4> <QMenu> <QPainter> <QTimer> <QUndoStack> <QWidget> <QWindow> <QtQml/qqml.h>)
