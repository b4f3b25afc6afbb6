use super::*;

pub(super) const FILES: [&[u8]; 3] = [
    include_bytes!("../../../../../weights/original.bin"),
    include_bytes!("../../../../../weights/standard.bin"),
    include_bytes!("../../../../../weights/codingame.bin"),
];
const STANDARD: &[u8] = FILES[Rules::Standard as usize];
const HEADER: usize = 36;

fn refusal(file: &[u8]) -> String {
    Network::from_bytes(file).unwrap_err().to_string()
}

fn with_bytes<const N: usize>(at: usize, bytes: [u8; N]) -> Vec<u8> {
    [&STANDARD[..at], &bytes, &STANDARD[at + N..]].concat()
}

fn range_error(change: impl FnOnce(&mut Weights)) -> String {
    let mut weights = Weights::read(STANDARD).unwrap();
    change(&mut weights);
    ranges::check(&weights).unwrap_err().to_string()
}

#[test]
fn the_embedded_files_load_and_score_as_they_do_embedded() {
    for (&rules, file) in Rules::ALL.iter().zip(FILES) {
        let mut loaded = Engine::new(Network::from_bytes(file).unwrap());
        let mut embedded = Engine::new(Network::new());
        let [ours, theirs] = [&mut loaded, &mut embedded].map(|engine| {
            let found = engine.search(&Ultimate::new(rules), &Limits::new().depth(4), |_| {});
            found.map(|analysis| (analysis.score(), analysis.nodes()))
        });
        assert_eq!(ours, theirs, "{rules}");
    }
}

#[test]
fn loaded_weights_serve_every_rule_set_and_are_freed_with_the_last_clone() {
    // The output layer has no weights, and so gives its biases, which the scale doubles.
    let mut file = with_bytes(STANDARD.len() - 2 * (2 * 32 + 2), [0; 2 * 2 * 32]);
    file.splice(file.len() - 4.., [3 * 4096_i16, 4096].map(i16::to_le_bytes).concat());
    let twice = (2 * 4096_i16).to_le_bytes();
    file[HEADER..HEADER + 2].copy_from_slice(&twice);
    let network = Network::from_bytes(&file).unwrap();
    let model = Arc::downgrade(network.loaded.as_ref().unwrap());
    let clone = network.clone().portable();
    drop(network);
    for &rules in Rules::ALL.iter() {
        let start = Ultimate::new(rules);
        assert_eq!(clone.evaluate(&clone.init(&start), &start), 2 * 3 * 400, "{rules}");
    }
    drop(clone);
    assert!(model.upgrade().is_none());
}

#[test]
fn a_file_of_version_3_gives_the_scores_and_priors_that_its_trainer_found() {
    let network = Network::from_bytes(include_bytes!("../../../../../tests/data/weights-v3.bin"));
    let table = include_str!("../../../../../tests/data/weights-v3.tsv");
    assert_close_to_the_trainers(&network.unwrap(), Rules::Standard, table);
}

#[test]
fn a_file_of_another_form_is_refused_with_the_cause() {
    assert!(refusal(b"").starts_with("this is not a weights file"));
    assert_eq!(
        refusal(&with_bytes(8, 1_u32.to_le_bytes())),
        "the weights file is of version 1, and this release reads 3 and 4"
    );
    assert_eq!(
        refusal(&with_bytes(24, 128_u32.to_le_bytes())),
        "the weights file is for a network whose number of lanes is 128, and this release's is 64"
    );
    for length in (8..HEADER + 8).chain([STANDARD.len() - 1]) {
        assert_eq!(refusal(&STANDARD[..length]), "the weights file is cut short");
    }
    assert!(refusal(&[STANDARD, &[0]].concat()).contains("goes on after"));
}

#[test]
fn numbers_that_would_overflow_are_refused_with_the_cause() {
    assert_eq!(
        range_error(|weights| weights.hidden_1.weights[5][3] = 2.0),
        "hidden1 has a weight of 2.0, and the engine's integers hold ±1.984375"
    );
    let begins = |cause: &str, change: fn(&mut Weights)| {
        let error = range_error(change);
        assert!(error.starts_with(cause), "{error}");
    };
    begins("hidden2 has a weight of -3.0", |weights| weights.hidden_2.weights[0][0] = -3.0);
    begins("policy has a weight of 2.5", |weights| weights.policy.weights[7][80] = 2.5);
    begins("marking has a value", |weights| weights.marking.weights.fill([7.0; 72]));
    begins("project has a value in a row", |weights| {
        weights.encode_3.bias.fill(7.0);
        weights.project.fill([7.0; 64]);
    });
    // This row fits a word, but not together with the boards' rows.
    begins("project has a possible sum of rows", |weights| weights.targets[0].fill(31.0));
    let last_weight = STANDARD.len() - 6;
    assert!(
        refusal(&with_bytes(last_weight, 8192_i16.to_le_bytes()))
            .starts_with("output has a weight")
    );
}
