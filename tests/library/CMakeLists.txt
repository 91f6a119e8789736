chromalife_tests(library
    SOURCES claims_test.cpp library_test.cpp named_rules_test.cpp
    LINK chromalife_library chromalife_reference)
