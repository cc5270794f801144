/** The behaviour of the {@code fixed} dialect. */
@NullMarked
package com.example.fixed.impl;

import org.jspecify.annotations.NullMarked;
