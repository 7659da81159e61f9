//! A puzz.link address in place of a puzzle's file, and the number of stars in a Star Battle.

use crate::common::Folder;

const ADDRESS: &str = "https://puzz.link/p?slither/3/2/3dg0";

#[test]
fn an_address_is_read_as_the_argument_and_as_a_file() {
    let folder = Folder::with(&[("link", ADDRESS), ("answer", "xx.\n...\n")]);
    for puzzle in [ADDRESS, "link"] {
        assert_eq!(folder.run(&format!("slitherlink solve {puzzle}")).result(), (0, "xx.\n...\n"));
        assert_eq!(folder.run(&format!("slitherlink check {puzzle} answer")).status, 0);
    }
    for (kind, cause) in [
        ("nurikabe", "of the kind 'slitherlink', not nurikabe"),
        ("killer", "killer does not read puzz.link addresses"),
    ] {
        for puzzle in [ADDRESS, "link"] {
            let refused = folder.run(&format!("{kind} solve {puzzle}"));
            assert!(refused.status == 2 && refused.stderr.contains(cause), "{refused:?}");
        }
    }
}

#[test]
fn the_flag_for_stars_outweighs_the_file_and_the_size() {
    let columns = "ABCDEFGH\n".repeat(8);
    let folder = Folder::with(&[("bare", &columns), ("sized", &format!("8 8 1\n{columns}"))]);
    // These are the ways to place kings that do not attack, with one or two to each row and column.
    assert_eq!(folder.run("starbattle count bare").result(), (0, "5242\n"));
    assert_eq!(folder.run("starbattle count sized --stars 2").result(), (0, "2\n"));
    assert!(folder.run("starbattle solve bare").stderr.contains("give --stars"));
    assert_eq!(folder.run("starbattle solve sized").stderr, "");
}
