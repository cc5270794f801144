/**
 * What operations that define functions share. Such an operation has the attributes {@code sym_name}, {@code
 * function_type}, {@code arg_attrs} and {@code res_attrs}, and its first region is its body.
 */
@NullMarked
package dev.sluice.ir.function;

import org.jspecify.annotations.NullMarked;
