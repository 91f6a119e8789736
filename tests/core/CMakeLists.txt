chromalife_tests(core
    SOURCES cells_and_chance_test.cpp marks_test.cpp quadtree_test.cpp rules_and_grids_test.cpp
    LINK chromalife_core test_support)
