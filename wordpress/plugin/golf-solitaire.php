<?php
/**
 * Plugin Name:       Golf Solitaire
 * Description:       Adds the card game to any post or page, with the Golf Solitaire block or the [golf_solitaire] shortcode.
 * Version:           @VERSION@
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Network:           true
 * Text Domain:       golf-solitaire
 * Update URI:        false
 */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

// scripts/build-wordpress.js fills in the version, here, above and in readme.txt.
const VERSION     = '@VERSION@';
const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/club/load.php';
require __DIR__ . '/includes/kses.php';
require __DIR__ . '/includes/languages.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/style-values.php';
require __DIR__ . '/includes/teaser.php';

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'init', __NAMESPACE__ . '\register_shortcode' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode_as_typed', 20, 4 );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_game_scripts', 10, 2 );
