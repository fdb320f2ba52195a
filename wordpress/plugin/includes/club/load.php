<?php
/** The club: a daily’s leaderboard, and signed-in readers’ progress. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/accounts.php';
require __DIR__ . '/class-board.php';
require __DIR__ . '/class-database-failure.php';
require __DIR__ . '/class-progress-log.php';
require __DIR__ . '/class-reader.php';
require __DIR__ . '/class-season.php';
require __DIR__ . '/class-series.php';
require __DIR__ . '/database.php';
require __DIR__ . '/dates.php';
require __DIR__ . '/dealing.php';
require __DIR__ . '/elements.php';
require __DIR__ . '/entering.php';
require __DIR__ . '/limits.php';
require __DIR__ . '/links.php';
require __DIR__ . '/names.php';
require __DIR__ . '/network.php';
require __DIR__ . '/players.php';
require __DIR__ . '/posting.php';
require __DIR__ . '/privacy.php';
require __DIR__ . '/progress.php';
require __DIR__ . '/reading.php';
require __DIR__ . '/refusals.php';
require __DIR__ . '/removal.php';
require __DIR__ . '/replay.php';
require __DIR__ . '/routes.php';
require __DIR__ . '/standings.php';
require __DIR__ . '/tables.php';
require __DIR__ . '/upgrade.php';

add_action( 'rest_api_init', __NAMESPACE__ . '\register_routes' );
add_filter( 'rest_pre_dispatch', __NAMESPACE__ . '\check_body', 10, 3 );
add_filter( 'rest_post_dispatch', __NAMESPACE__ . '\finish_answer', 20, 3 );
// Early, before a plugin that sends guests to the login page.
add_action( 'init', __NAMESPACE__ . '\send_nonce', 0 );
add_action( 'init', __NAMESPACE__ . '\send_reader', 0 );
add_action( 'wp_after_insert_post', __NAMESPACE__ . '\follow_saved_post', 10, 2 );

add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_policy' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'deleted_user', __NAMESPACE__ . '\forget_account' );
add_action( 'wpmu_delete_user', fn( int $user_id ) => on_every_site( fn() => forget_account( $user_id ) ) );
// Before WordPress drops the site's options, at priority 10.
add_action( 'wp_uninitialize_site', __NAMESPACE__ . '\delete_club_of_site', 5 );

if ( is_admin() ) {
	require __DIR__ . '/admin/screen.php';
	add_action( 'admin_menu', __NAMESPACE__ . '\add_scores_screen' );
}
