claims: [my-claims.yaml]
classifiers:
  my_svm: { class: sklearn.svm.LinearSVC, parameters: { C: 0.1 }, samples: 500 }
  turned off: null
datasets:
  R&D 10%:
    file: customers.csv
    label: "1"
    delimiter: ";"
    decimal: ","
    encoding: cp1252
    skip-rows: 1
    header: false
    missing: [unknown]
    text: ["3"]
    drop: ["4"]
folders: { adult: uci/adult, spambase: uci/spambase, banknote: uci/banknote }
figures: { width: 3.25, font_size: 8, format: svg }
