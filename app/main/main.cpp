#include "app/main/Launch.h"

int main(int argc, char** argv) {
    return golem::launch(argc, argv);
}
