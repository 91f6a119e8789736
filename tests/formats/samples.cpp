#include "formats/samples.hpp"

#include <fmt/core.h>

#include "formats/compression.hpp"

namespace chromalife::formats {

std::span<const Sample> patternSamples() {
    using enum Format;
    static const std::vector<Point> glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    static const std::vector<Sample> samples{
        {"rle_plain", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_no_rule", Rle, "x = 3, y = 3\nbo$2bo$3o!\n", glider},
        {"rle_extra_fields", Rle, "x = 3, y = 3, rule = B36/S23, skip = 2\nbo$2bo$3o!\n", glider, "B36/S23"},
        {"rle_rule_capital_key", Rle, "x = 3, y = 3, Rule = B36/S23\nbo$2bo$3o!\n", glider, "B36/S23"},
        {"rle_header_capital", Rle, "X = 3, Y = 3\nbo$2bo$3o!\n", glider},
        {"rle_rule_with_space", Rle, "x = 3, y = 3, rule = B36 / S23\nbo$2bo$3o!\n", glider, "B36 / S23"},
        {"rle_size_zero", Rle, "x = 0, y = 0, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_comment_bang", Rle, "#N Go!\n#O me\n#C 3o$3o! is not data\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
         glider, "B3/S23"},
        {"rle_comment_inside", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$\n#C 9o\n3o!\n", glider, "B3/S23"},
        {"rle_hash_r", Rle, "#r 23/36\nx = 3, y = 3\nbo$2bo$3o!\n", glider, "23/36"},
        {"rle_hash_r_and_header", Rle, "#r 23/36\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_hash_R_offset", Rle, "#R -7 -9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_hash_P_first", Rle, "#P -7 -9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_hash_P_later", Rle, "#N g\n#P -7 -9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_cxrle",
         Rle,
         "#CXRLE Pos=-7,9 Gen=12\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
         {{-6, 9}, {-5, 10}, {-7, 11}, {-6, 11}, {-5, 11}},
         "B3/S23"},
        {"rle_cxrle_spaced",
         Rle,
         "#CXRLE Pos = -7, 9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
         {{-6, 9}, {-5, 10}, {-7, 11}, {-6, 11}, {-5, 11}},
         "B3/S23"},
        {"rle_cxrle_second_line", Rle, "#N g\n#CXRLE Pos=-7,9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider,
         "B3/S23", "not at the top"},
        {"rle_no_header_comment", Rle, "#C no header\nbo$2bo$3o!\n", glider},
        {"rle_no_header_no_digit_line1", Rle, "bo$\n2bo$3o!\n", glider},
        {"rle_no_bang", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o", glider, "B3/S23"},
        {"rle_text_after", Rle,
         "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o! found by Bob\n5o$5o!\nx = 1, y = 1, rule = B2/S\n", glider, "B3/S23",
         "more than one pattern"},
        {"rle_break_after_count", Rle, "x = 13, y = 1, rule = B3/S23\n12\nbo!\n", {{12, 0}}, "B3/S23"},
        {"rle_space_after_count", Rle, "x = 4, y = 1, rule = B3/S23\n3 bo!\n", {{3, 0}}, "B3/S23"},
        {"rle_space_between_runs", Rle, "x = 3, y = 3, rule = B3/S23\nbo$ 2bo$\t3o !\n", glider, "B3/S23"},
        {"rle_count_before_bang", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o2!\n", glider, "B3/S23"},
        {"rle_leading_rows",
         Rle,
         "x = 5, y = 5, rule = B3/S23\n2$bo$2bo$3o$!\n",
         {{1, 2}, {2, 3}, {0, 4}, {1, 4}, {2, 4}},
         "B3/S23"},
        {"rle_empty", Rle, "x = 0, y = 0, rule = B3/S23\n!\n", {}, "B3/S23"},
        {"rle_dot_A", Rle, "x = 3, y = 3, rule = B3/S23\n.A$2.A$3A!\n", glider, "B3/S23"},
        {"rle_marked_z", Rle, "x = 3, y = 3, rule = B3/S23\nbz$2bo$3o!\n", glider, "B3/S23"},
        {"rle_crlf", Rle, "#N g\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$3o!\r\n", glider, "B3/S23"},
        {"rle_bom", Rle, "\357\273\277#N g\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_latin1_comment", Rle, "#O Ren\351\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23",
         "not UTF-8"},
        {"rle_viewer_comment", Rle,
         "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n#C [[ ZOOM 8 GPS 10 ]]\n[[ THEME Book ]]\n", glider, "B3/S23"},
        {"rle_viewer_no_bang", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o\n[[ stop 40 ]]\n", glider, "B3/S23"},
        {"rle_forum_code", Rle, "[code]x = 3, y = 3, rule = B3/S23\nbo$2bo$3o![/code]\n", glider, "B3/S23"},
        {"rle_forum_select_all", Rle, "Code: Select all\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_one_line", Rle, "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_lifehistory", Rle, "x = 3, y = 3, rule = LifeHistory\n.A$2.C$AEB!\n", glider, "LifeHistory"},
        {"rle_rule_life", Rle, "x = 3, y = 3, rule = Life\nbo$2bo$3o!\n", glider, "Life"},
        {"cells_plain", Plaintext, "!Name: g\n!\n.O\n..O\nOOO\n", glider},
        {"cells_blank_row", Plaintext, "!Name: gap\nOO\n\nOO\n", {{0, 0}, {1, 0}, {0, 2}, {1, 2}}},
        {"cells_no_comment", Plaintext, ".*.\n..*\n***\n", glider},
        {"cells_star_with_comment", Plaintext, "!Name: g\n.*.\n..*\n***\n", glider},
        {"cells_lower_o", Plaintext, "!Name: g\n.o.\n..o\nooo\n", glider},
        {"life105_blocks",
         Life105,
         "#Life 1.05\n#D two blocks\n#R 23/36\n#P -4 -2\n**\n.\n.*\n\n*\n#P 3 1\n*.*\n",
         {{-4, -2}, {-3, -2}, {-3, 0}, {-4, 1}, {3, 1}, {5, 1}},
         "23/36"},
        {"life105_no_P", Life105, "#Life 1.05\n#N\n.*\n..*\n***\n", glider},
        {"life106_comments", Life106, "#Life 1.06\n#D note\n#N\n-1 -2\n3\t4\n-1 -2\n", {{-1, -2}, {3, 4}}},
        {"mc_glider",
         Macrocell,
         "[M2] (hand made)\n#R B3/S23\n#G 5\n.*$..*$***$\n4 0 0 0 1\n",
         {{1, 1}, {2, 2}, {0, 3}, {1, 3}, {2, 3}},
         "B3/S23"},
        {"mc_leaf_only", Macrocell, "[M2]\n.*$..*$***$\n", {{-3, -3}, {-2, -2}, {-4, -1}, {-3, -1}, {-2, -1}}},
        {"mcl_life", MCell, "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#D g\n#L .A$..A$\n#L 3A\n", glider, "23/3"},
        {"mcl_board_even",
         MCell,
         "#MCell 4.00\n#RULE 23/3\n#BOARD 10x8\n#WRAP 1\n#L .A$..A$3A\n",
         {{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
         "23/3:T10,8"},
        {"apg_glider", Apgcode, "xq4_153\n", {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 2}}},
        {"grid_even_centred",
         Rle,
         "x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!\n",
         {{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
         "B3/S23:T8,6"},
        {"grid_size_zero_corner",
         Rle,
         "x = 0, y = 0, rule = B3/S23:T8,6\nbo$2bo$3o!\n",
         {{-3, -3}, {-2, -2}, {-4, -1}, {-3, -1}, {-2, -1}},
         "B3/S23:T8,6"},
        {"grid_pos",
         Rle,
         "#CXRLE Pos=1,0\nx = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!\n",
         {{2, 0}, {3, 1}, {1, 2}, {2, 2}, {3, 2}},
         "B3/S23:T8,6"},
        {"grid_pos_outside", Rle, "#CXRLE Pos=3,0\nx = 3, y = 1, rule = B3/S23:P8,6\n3o!\n", {{3, 0}}, "B3/S23:P8,6"},
        {"grid_too_wide",
         Rle,
         "x = 6, y = 1, rule = B3/S23:T4,4\n6o!\n",
         {{-2, -2}, {-1, -2}, {0, -2}, {1, -2}},
         "B3/S23:T4,4"},
        {"rle_tight_header", Rle, "x=3, y=3, rule=B3/S23\nbob$2bo$3o!", glider, "B3/S23"},
        {"rle_headerless", Rle, "3o$o!\n", {{0, 0}, {1, 0}, {2, 0}, {0, 1}}},
        {"life106_origin", Life106, "#Life 1.06\n10 20\n11 20\n12 20\n", {{10, 20}, {11, 20}, {12, 20}}},
        {"rle_marked_xy", Rle, "x = 3, y = 3, rule = B3/S23\nbx$2by$oxy!\n", glider, "B3/S23"},
        {"rle_named_rule", Rle, "x = 3, y = 3, rule = HighLife\nbo$2bo$3o!\n", glider, "HighLife"},
        {"html_gimp_cellspan",
         HtmlTable,
         "<TABLE BORDER=0 CELLPADDING=0 CELLSPACING=0>\n   <TR>\n      <TD  ROWSPAN=\"2\" COLSPAN=\"2\" "
         "BGCOLOR=#000000>\n      &nbsp;\n      </TD>\n      <TD  ROWSPAN=\"2\" COLSPAN=\"1\" BGCOLOR=#ffffff>\n      "
         "&nbsp;\n      </TD>\n   </TR>\n   <TR>\n   </TR>\n   <TR>\n      <TD  BGCOLOR=#ffffff>\n      &nbsp;\n      "
         "</TD>\n      <TD  ROWSPAN=\"1\" COLSPAN=\"2\" BGCOLOR=#000000>\n      &nbsp;\n      </TD>\n   "
         "</TR>\n</TABLE>\n",
         {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}}},
        {"rle_indented", Rle, "  #N g\n  x = 3, y = 3, rule = B3/S23\n  bo$2b\n  o$3o!\n", glider, "B3/S23"},
        {"rle_markdown", Rle, "Try this:\n\n```rle\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o\n```\nThanks!\n", glider,
         "B3/S23"},
        {"rle_inline_fence", Rle, "```bo$2bo$3o!```", glider},
        {"rle_after_prose", Rle, "Dear all,\n#r 23/36\n#C a comment that was\nwrapped\nx = 3, y = 3\nbo$2bo$3o!\n",
         glider, "23/36"},
        {"rle_in_reply", Rle, "Bob wrote:\n> x = 3, y = 3, rule = B3/S23\n> bo$2b\n> o$3o!\n", glider, "B3/S23"},
        {"rle_in_web_page", Rle,
         "<table><td bgcolor=red><pre><code>x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!</code></pre></table>", glider,
         "B3/S23"},
        {"rle_position_in_wrapper", Rle, "[CODE]\n#CXRLE Pos=5,-6\nx = 1, y = 1\no[/CODE]", {{5, -6}}},
        {"rle_no_break_spaces", Rle, "x\302\240=\302\2403,\302\240y\302\240=\302\2403\nbo$\342\200\2132bo$3o!", glider},
        {"rle_dos_ending", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o\r\n\032", glider, "B3/S23"},
        {"rle_capitals", Rle, "x = 3, y = 3, rule = B3/S23\nBO$2BO$3O!\n", glider, "B3/S23"},
        {"rle_rule_name_with_spaces", Rle, "x = 3, y = 3, rule = Day & Night\nbo$2bo$3o!\n", glider, "Day & Night"},
        {"rle_rule_with_commas", Rle, "x = 3, y = 3, rule = R5,C0,M1,S34..58,B34..45,NM,\nbo$2bo$3o!\n", glider,
         "R5,C0,M1,S34..58,B34..45,NM"},
        {"rle_data_starts_on_header_line", Rle, "x = 3, y = 3, rule = B3/S23 bo\n$2bo$3o!", glider, "B3/S23"},
        {"rle_hash_r_after_header", Rle, "x = 3, y = 3\n#r 23/36\nbo$2bo$3o!", glider, "23/36"},
        {"rle_labelled_life", Rle, "#Life 1.05\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", glider, "B3/S23"},
        {"rle_cut_short", Rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo", {{1, 0}, {2, 1}}, "B3/S23", "cut short"},
        {"rle_word_after_open_end",
         Rle,
         "x = 1, y = 1, rule = B3/S23\no\n\nbob",
         {{0, 0}, {2, 0}},
         "B3/S23",
         "past the header's size"},
        {"rle_huge_generation", Rle, "#CXRLE Gen=99999999999999999999\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
         glider, "B3/S23", "does not fit 64 bits"},
        {"rle_history_wall",
         Rle,
         "x = 3, y = 1, rule = B36/S23History:P3,1\nAFC!",
         {{-1, 0}, {0, 0}, {1, 0}},
         "B36/S23History:P3,1"},
        {"rle_super", Rle, "x = 4, y = 1, rule = LifeSuper\nG.pA!", {{0, 0}, {2, 0}}, "LifeSuper"},
        {"rle_investigator",
         Rle,
         "x = 3, y = 1, rule = B0/S2Investigator\nABC!",
         {{0, 0}, {2, 0}},
         "B0/S2",
         "cannot have"},
        {"rle_generations", Rle, "x = 4, y = 1, rule = /2/256\nA.ByO!", {{0, 0}, {2, 0}, {3, 0}}, "/2/256"},
        {"rle_rule_table", Rle, "x = 3, y = 1, rule = WireWorld\nA.C!", {{0, 0}, {2, 0}}, "WireWorld"},
        {"rle_wide_history",
         Rle,
         "x = 3, y = 1, rule = R2,C2,S6-9,B7-8,NNHistory:T0,5\nABC!",
         {{-1, 0}, {1, 0}},
         "R2,C2,S6-9,B7-8,NN:T0,5",
         "cannot have"},
        {"rle_hexagonal_super", Rle, "x = 3, y = 1, rule = B2/S34HSuper\nA.C!", {{0, 0}, {2, 0}}, "B2/S34HSuper"},
        {"rle_corners_of_plane",
         Rle,
         "#CXRLE Pos=-1000000000,-1000000000\no1999999999$1999999999bo!",
         {{-1000000000, -1000000000}, {999999999, 999999999}}},
        {"cells_lone_cr", Plaintext, "!Name: g\r.O\r..O\rOOO\r", glider},
        {"cells_doubled_cr", Plaintext, ".O\r\r\n..O\r\r\nOOO\r\r\n", glider},
        {"cells_indented", Plaintext, "\n    .O.\n    ..O\n    OOO\n", glider},
        {"cells_first_indent_lost", Plaintext, ".O.\n    ..O\n    OOO\n", glider},
        {"cells_blanks_for_dead", Plaintext, " *\n  *\n***\n", glider},
        {"cells_in_fence", Plaintext, "Look:\n```\n.O.\n..O\nOOO\n```\n", glider},
        {"cells_centred_by_full_rows", Plaintext, "#R 23/3:T8,8\n.O..\n....\n", {{-1, -1}}, "23/3:T8,8"},
        {"life105_bare_P", Life105, "#Life 1.05\n#R B234\n#P\n.*\n..*\n***\n", glider, "B234"},
        {"life105_no_label", Life105, "#P -1 5\n*\n\n*\n", {{-1, 5}, {-1, 6}}},
        {"life106_no_label", Life106, " 3 -4\n+5, 6\n", {{3, -4}, {5, 6}}},
        {"life106_labelled_105", Life106, "#Life 1.05\n3 -4\n", {{3, -4}}},
        {"life106_empty", Life106, "#Life 1.06\n", {}},
        {"mc_multistate", Macrocell, "[M2]\n#R /2/3\n1 1 0 0 2\n2 0 0 0 1\n3 2 0 0 0\n", {{-2, -1}, {-1, 0}}, "/2/3"},
        {"mc_history",
         Macrocell,
         "[M2]\n#R LifeHistory\n1 1 2 4 3\n",
         {{-1, 0}, {0, 0}, {-1, 1}, {0, 1}},
         "LifeHistory"},
        {"mc_cut_short", Macrocell, "[M2]\n*$\n4 1 0 0 0\n.*$\n", {{-3, -3}}, "", "cut short"},
        {"mc_empty", Macrocell, "[M2] (golly 3.3)\n#R B3/S23\n", {}, "B3/S23"},
        {"mcl_board_with_margin",
         MCell,
         "#MCell 4.00\n#RULE 23/3\n#BOARD 11x8\n#WRAP 1\n#L $3.A$2.A\n",
         {{3, 0}, {2, 1}},
         "23/3:T11,8"},
        {"mcl_aged_cells", MCell, "#MCell 4.00\n#GAME Life\n#RULE 23/\n#RULE 3\n#L .B$2\n#L .aA$3C\n", glider, "23/3"},
        {"mcl_other_game", MCell, "#MCell 4.00\n#GAME Margolus\n#L A\n", {{0, 0}}, "Margolus"},
        {"mcl_game_with_a_rule_like_ours",
         MCell,
         "#MCell 4.00\n#GAME 1-D totalistic\n#RULE R2,C0,M1,S2,B2\n#L A\n",
         {{0, 0}},
         "1-D totalistic"},
        {"mcl_generations",
         MCell,
         "#MCell 4.00\n#GAME Generations\n#RULE 2/13/30\n#L AaB\n",
         {{0, 0}, {1, 0}},
         "2/13/30"},
        {"apg_gaps_and_strips", Apgcode, "xs5_1w1x1y11z2", {{0, 0}, {3, 0}, {7, 0}, {13, 0}, {0, 6}}},
        {"csv_plain", Csv, "x,y,state,hue,tone\n-1,2,1,90.000,0.600\n5,5,0,0,0\n", {{-1, 2}}},
        {"csv_hues_and_remarks", Csv, "hue,y,remark,x,state\n90,2,hi,-1,3\n", {{-1, 2}}, "", "ignored: 'remark'"},
        {"csv_under_a_title", Csv, "Cells,,\n\nx,y,state\n-1.0,2.0,1.0\n", {{-1, 2}}},
        {"csv_from_spreadsheet", Csv, "\"Y\";\"X\";\"Hue\";\"Tone\";\n2;-1;\"90,5\";0,6;\n;;;;\n", {{-1, 2}}},
        {"html_other_spellings", HtmlTable,
         "<table><tr><td bgcolor=\"white\"><td style=\"color:red; BACKGROUND-COLOR: rgb(0, 0, 0)\"><td "
         "bgcolor=#FFF><tr><td><td style='background:none'><th bgcolor=fefefe><tr bgcolor=Navy><td><td><td></table>",
         glider},
        {"html_hidden_tags",
         HtmlTable,
         "<!-- <table><td bgcolor=red> --><script>\"<td>\"</script><table title=\"a>b<td>\"><caption>c</caption><td "
         "bgcolor=white><b><td bgcolor=black></table>",
         {{1, 0}}},
        {"html_inside_layout",
         HtmlTable,
         "<table bgcolor=red><td><table><td bgcolor=#000><td bgcolor=#fff></table></table>",
         {{0, 0}},
         "",
         "more than one table"},
        {"html_span_past_last_row",
         HtmlTable,
         "<table><tr><td rowspan=65534 bgcolor=#000><td><tr><td bgcolor=#000></table>",
         {{0, 0}, {0, 1}, {1, 1}}},
        {"html_sections_in_shown_order",
         HtmlTable,
         "<table><tfoot bgcolor=#000><td></tfoot><td><td bgcolor=#000><thead><th><th><th bgcolor=#000></table>",
         {{2, 0}, {1, 1}, {0, 2}}},
        {"html_stray_closing_tags",
         HtmlTable,
         "</tr><td><table><thead><td></tbody></th><td bgcolor=#000></tr></tr><td bgcolor=#000></table></table>",
         {{1, 0}, {0, 1}}},
        {"html_table_ends_a_table",
         HtmlTable,
         "<table><td></td><table><td><td bgcolor=#000></table><td><td><td>",
         {{1, 0}},
         "",
         "more than one table"},
        {"html_character_references",
         HtmlTable,
         "<table><td style='background&#58;url(&quot;a&quot;) &#x23;000' colspan=&#50;></table>",
         {{0, 0}, {1, 0}}},
        {"html_white_with_a_gap", HtmlTable, "<table bgcolor=white><td><td><tr><td></table>", {}},
        {"html_cut_in_quotes", HtmlTable, "<table><td bgcolor=#000><td bgcolor='#0", {{0, 0}}, "", "cut short"},
        {"html_cut_short", HtmlTable, "<table><tr><td bgcolor=#000>", {{0, 0}}, "", "cut short"},
    };
    return samples;
}

const std::string_view kVersion1Scene = R"(Chromalife scene 1
name = Caf%C3%A9%20%2B%201
rule = B36/S23
grid = P64,48
generation = 5000000000
seed = 18446744073709551615
soup = 0
colour.mode = blend-wheel
colour.persistence = 0
colour.mutation = 0.1
colour.spectrum = 0
colour.repaints = 3
colour.hue = 210
colour.repeats = 4
colour.mirrored = 1
colour.vertical = 0
colour.density-span = 111
colour.density-radius = 5
colour.density-full = 55
colour.sweep = 1234
colour.age-span = 222
colour.age-steps = 33
view = 1
view.x = -0.25
view.y = 12.5
view.cell-size = 0.125
view.interval-ms = 16.5
view.palette = sea-2
view.look = plain
view.grid-lines = 1
cells = -_8fAhggwAFKN0BpBlYozQylFaA0AA
colours = M2H4zyDE8L9hAeP_E_-ZGHwB
checksum = 6f46ade9
)";

const std::string_view kVersion1Link =
    "chromalife:1+nCaf%C3%A9%20%2B%201+rB36/"
    "S23+gP64,48+t5000000000+s18446744073709551615+mblend-wheel+p0+u0.1+e0+a3+1h210+1r4+1m1+1v0+1d111+1a5+1f55+1s1234+"
    "1g222+1t33+"
    "v1+X-0.25+Y12.5+Z0.125+I16.5+Psea-2+Lplain+G1+c-_8fAhggwAFKN0BpBlYozQylFaA0AA+kM2H4zyDE8L9hAeP_E_-ZGHwB+za1b83ab5";

const std::string_view kVersion1SoupLink = "chromalife:1+gT480,270+t250+s20261225+o1+mmajority+v1+z22a6fc8f";

const std::string_view kVersion1StatesLink =
    "chromalife:1+r345/2/4+gK8%2A%2B1,6+t7+cY2CAAFYozQ2lWaA0AA+qY2RiZgQA+zb1942965";

const std::string_view kVersion1TreeLink =
    "chromalife:1+r345/2/4+t9+b02D6DwQMUMAIxKP8UT4xfBDNCBVjaGDADwjJkw-YAA+z5413bc71";

const std::string_view kVersion1NotesFields =
    "view=1\nview.changes=glow%3D0.8%0Apalette-name%3Da%3Db%20%2B%20%C3%A9%0A\nview.author=Al\n"
    "view.comments=One%0A%0A%20%20two%0A\n";

const std::string_view kVersion1NotesLinkBody =
    "1+v1+Dglow%3D0.8%0Apalette-name%3Da%3Db%20%2B%20%C3%A9%0A+AAl+COne%0A%0A%20%20two%0A";

std::string tiledMacrocell(std::string_view rule, std::string_view first, int level, int sparseLevel) {
    std::string text = fmt::format("[M2]\n#R {}\n{}\n", rule, first);
    const int firstLevel = first.starts_with('1') ? 1 : 3;
    for (int below = 1; firstLevel + below <= level; ++below) {
        text += fmt::format("{0} {1} {2} {2} {2}\n", firstLevel + below, below,
                            firstLevel + below <= sparseLevel ? 0 : below);
    }
    return text;
}

std::string sealedLink(std::string_view body) {
    return std::string("chromalife:").append(body).append("+z").append(checksumOf(body));
}

std::string sealedScene(std::string_view fields) {
    return std::string("Chromalife scene 1\n").append(fields).append("checksum=").append(checksumOf(fields));
}

}  // namespace chromalife::formats
