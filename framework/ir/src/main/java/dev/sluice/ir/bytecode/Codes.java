package dev.sluice.ir.bytecode;

/** The numbers that the format gives to sections, parts of operations, and builtin attributes and types. */
final class Codes {
    static final String PRODUCER = "Sluice";
    static final int PADDING = 0xCB;

    static final int STRINGS = 0;
    static final int DIALECTS = 1;
    static final int ITEMS = 2;
    static final int ITEM_SIZES = 3;
    static final int IR = 4;
    static final int RESOURCES = 5;
    static final int RESOURCE_SIZES = 6;
    static final int DIALECT_VERSION = 7;
    static final int PROPERTIES = 8;
    static final int SECTION_COUNT = 9;
    static final int ALIGNED_SECTION = 0x80;

    static final int HAS_ATTRIBUTES = 1;
    static final int HAS_RESULTS = 2;
    static final int HAS_OPERANDS = 4;
    static final int HAS_SUCCESSORS = 8;
    static final int HAS_REGIONS = 16;
    static final int HAS_USE_ORDERS = 32;
    static final int HAS_PROPERTIES = 64;

    static final int BLOB_RESOURCE = 0;

    static final int ARRAY = 0;
    static final int DICTIONARY = 1;
    static final int STRING = 2;
    static final int TYPED_STRING = 3;
    static final int FLAT_SYMBOL = 4;
    static final int SYMBOL = 5;
    static final int TYPE = 6;
    static final int UNIT = 7;
    static final int INTEGER = 8;
    static final int FLOAT = 9;
    static final int CALL_SITE = 10;
    static final int FILE_POSITION = 11;
    static final int FUSED = 12;
    static final int FUSED_WITH_METADATA = 13;
    static final int NAMED_LOCATION = 14;
    static final int UNKNOWN_LOCATION = 15;
    static final int DENSE_RESOURCE = 16;
    static final int DENSE_ARRAY = 17;
    static final int DENSE_NUMBERS = 18;
    static final int DENSE_STRINGS = 19;
    static final int SPARSE = 20;
    static final int DISTINCT = 21;
    static final int FILE_RANGE = 22;

    static final int INTEGER_TYPE = 0;
    static final int INDEX_TYPE = 1;
    static final int FUNCTION_TYPE = 2;
    static final int BF16_TYPE = 3;
    static final int F16_TYPE = 4;
    static final int F32_TYPE = 5;
    static final int F64_TYPE = 6;
    static final int F80_TYPE = 7;
    static final int F128_TYPE = 8;
    static final int COMPLEX_TYPE = 9;
    static final int MEMREF_TYPE = 10;
    static final int MEMREF_TYPE_WITH_SPACE = 11;
    static final int NONE_TYPE = 12;
    static final int TENSOR_TYPE = 13;
    static final int TENSOR_TYPE_WITH_ENCODING = 14;
    static final int TUPLE_TYPE = 15;
    static final int UNRANKED_MEMREF_TYPE = 16;
    static final int UNRANKED_MEMREF_TYPE_WITH_SPACE = 17;
    static final int UNRANKED_TENSOR_TYPE = 18;
    static final int VECTOR_TYPE = 19;
    static final int SCALABLE_VECTOR_TYPE = 20;

    private Codes() {}
}
