subsume_add_layer(partial
    USES support amr text lexicon annotation corpus import tokenizer runtime store logic metrics evaluation
    LIBRARIES Eigen3::Eigen opencv_ml_only "${LIBLINEAR_LIBRARY}"
    SOURCES
        analyser.cpp block_svm.cpp class_matrix.cpp encoder_features.cpp experiment.cpp feature_export.cpp
        features.cpp fit.cpp label_sets.cpp model_file.cpp portions.cpp post_pairs.cpp rule.cpp settings.cpp
        terms.cpp trained_model.cpp word_features.cpp)
