# No search spends its time in these, so they are optimized less and build sooner.
set(text_files alphabet box_shape coloring columns default_solver dimacs domain draft drawings drawn drawn_row edges ends fields
    generator goals grammars graph keyword_lines line lists map matrix move_list moving_ai network picture printed prompt reader
    rows rules setting traced)
list(TRANSFORM text_files REPLACE ".+" "[a-z0-9]+/\\0.cpp")
set(plain_files core/ kits/ system/ text/ ${text_files})
add_library(searchlab_plain OBJECT)
searchlab_add_sources(searchlab_plain ONLY ${plain_files} EXCEPT python/ UNITS .)
target_compile_options(searchlab_plain PRIVATE $<$<CONFIG:Release>:-O1 -ftree-vectorize>)
target_include_directories(searchlab_plain PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(searchlab_plain SYSTEM PRIVATE ${xxhash_INCLUDE_DIRS}) # its header is all that is used
target_link_libraries(searchlab_plain PRIVATE fmt::fmt Boost::headers nlohmann_json::nlohmann_json PkgConfig::magic
                                              PkgConfig::utf8proc)

add_library(searchlab_solvers STATIC $<TARGET_OBJECTS:searchlab_plain>)
searchlab_add_sources(searchlab_solvers EXCEPT ${plain_files} python/) # which is a part of experiments/module/
add_library(searchlab::solvers ALIAS searchlab_solvers)
target_include_directories(searchlab_solvers PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
searchlab_embed(${CMAKE_CURRENT_SOURCE_DIR}/connect4/book/standard.txt)
searchlab_embed(${CMAKE_CURRENT_SOURCE_DIR}/connect4/learned/weights.txt)
target_include_directories(searchlab_solvers PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_features(searchlab_solvers PUBLIC cxx_std_20)
target_link_libraries(searchlab_solvers PUBLIC fmt::fmt Threads::Threads
                      PRIVATE Boost::headers hwy::hwy PkgConfig::magic PkgConfig::utf8proc ${cadical_library})
# GNU libiconv, as in a conda environment, hides the C library's header. FindIconv doesn't notice that.
find_library(iconv_library iconv)
if(iconv_library)
  target_link_libraries(searchlab_solvers PRIVATE ${iconv_library})
endif()
target_link_options(searchlab_solvers INTERFACE LINKER:--as-needed) # only a debug build calls into Highway's library
# Each folder's code starts a page, so an edit in another folder moves it by whole pages. Within a page, a shift alone
# can change a search's speed by 3%, which the time gate would report.
set_target_properties(searchlab_solvers PROPERTIES UNITY_BUILD_CODE_BEFORE_INCLUDE
  [[asm(".pushsection .text\n.balign 4096\n.popsection");]])
