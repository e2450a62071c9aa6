//! Tests of field files.

use super::*;

const CLEAN: &str = "format = 1\nwind = [3, -2]\nfield = \"\"\"\n...*..\n.*.C.A\n\"\"\"\n";

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let variants = [
        CLEAN.replace('\n', " \r\n"),
        CLEAN.replace("\n.", "\n    ."),
        CLEAN.replace("C.A", "c.a...").replace("*..\n", "*\n"),
        CLEAN.replace("...*..", &format!("{}...*", "......\n".repeat(9))),
        CLEAN.replace("[3, -2]", "[+3, -2,]"),
    ];
    for text in variants {
        assert_eq!(read(&text), read(CLEAN), "{text:?}");
    }
}

#[test]
fn a_hand_reads_the_same_in_any_order_and_case() {
    let with = |hand: &str| read(&format!("hand = {hand}\n{CLEAN}"));
    assert_eq!(with("['Drill', ' plain', 'DRILL',]"), with("['plain', 'drill', 'drill']"));
    assert_eq!(with("'drill'"), with("['drill']"));
    assert_ne!(with("'drill'"), read(CLEAN));
    assert_eq!(with("[]"), read(CLEAN));
}

#[test]
fn an_error_names_its_line_and_cause() {
    let rocks = format!("{}\n", "#".repeat(20)).repeat(4);
    let mines = format!("{}\n", "*".repeat(17)).repeat(2);
    let cases = [
        (".C.", "...", "line 4: nothing holds up the * in cell 4"),
        ("A", "M", "line 5: cell 6 is 'M'; use . air"),
        (".*.C", " *.C", "line 5: cell 1 is ' '; use . air"),
        ("-2", "-10", "line 2: `wind` takes whole numbers from -9 to 9"),
        ("-2", "1.5", "line 2: `wind` takes whole numbers"),
        ("-2", &"1, ".repeat(12), "line 2: `wind` is past the limit of 12 numbers"),
        ("wind = [3, -2]", "hand = 'drill, plain'", "line 2: `hand` cannot hold 'drill, plain'; "),
        ("wind", "hand", "line 2: `hand` cannot hold 3; write a list"),
        (
            "wind = [",
            &format!("hand = [{}", "'drill', ".repeat(7)),
            "line 2: `hand` is past the limit of 8",
        ),
        ("wind", "rows", "line 2: `rows` is not a key of a field"),
        ("A", &format!("{}*", ".".repeat(15)), "line 5: the field is past the limit of 20 columns"),
        (
            "...*..\n",
            &"#\n".repeat(8),
            "line 4: the field is past the limit of 20 columns and 8 rows",
        ),
        ("...*..\n", &rocks, "line 4: the field is past the limit of 64 blocks"),
        ("...*..\n.*.C.A\n", &mines, "line 4: the field is past the limit of 32 mines"),
        ("...*..\n.*.C.A", "#C", "line 4: the field has no mine"),
    ];
    for (old, new, expected) in cases {
        let error = read(&CLEAN.replace(old, new)).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_field_that_cannot_be_cleared_has_no_par_and_still_ends() {
    let game = SapperGame::new(&setup("###/#*#"));
    assert_eq!((game.setup().par(), game.shots_left()), (None, 5));
}
