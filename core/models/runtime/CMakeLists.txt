subsume_add_layer(runtime
    USES support lexicon corpus tokenizer
    LIBRARIES Eigen3::Eigen onnxruntime_headers protozero sqlitecpp
    SOURCES
        classifier.cpp encoder.cpp encoder_vectors.cpp external_data.cpp model.cpp model_files.cpp network.cpp
        result_cache.cpp runtime.cpp tensor.cpp)
