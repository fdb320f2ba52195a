<?php
/** The club: a daily's leaderboard, and signed-in readers' progress. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/admin/class-selection.php';
require __DIR__ . '/admin/csv.php';
require __DIR__ . '/admin/screen.php';
require __DIR__ . '/class-board.php';
require __DIR__ . '/class-reader.php';
require __DIR__ . '/class-refusal.php';
require __DIR__ . '/dates.php';
require __DIR__ . '/elements.php';
require __DIR__ . '/entering.php';
require __DIR__ . '/limits.php';
require __DIR__ . '/names.php';
require __DIR__ . '/network.php';
require __DIR__ . '/privacy.php';
require __DIR__ . '/progress.php';
require __DIR__ . '/replay.php';
require __DIR__ . '/routes.php';
require __DIR__ . '/standings.php';
require __DIR__ . '/table.php';

add_action( 'rest_api_init', __NAMESPACE__ . '\register_routes' );
add_filter( 'rest_request_before_callbacks', __NAMESPACE__ . '\pass_bad_json_on', 0, 3 );
add_action( 'wp_ajax_' . NONCE_ACTION, __NAMESPACE__ . '\send_nonce' );
add_action( 'wp_ajax_nopriv_' . NONCE_ACTION, __NAMESPACE__ . '\send_nonce' );

add_action( 'admin_menu', __NAMESPACE__ . '\add_scores_screen' );
add_filter( 'removable_query_args', __NAMESPACE__ . '\forget_removal' );

add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_policy' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'deleted_user', __NAMESPACE__ . '\forget_account' );
add_action( 'wpmu_delete_user', fn( $user_id ) => on_every_site( fn() => forget_account( $user_id ) ) );
