<?php
/** The Golf scores screen, where an organiser looks after the club. Each of its tabs has a file of its own. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const SCORES_SCREEN = 'golf-solitaire-scores';

/** As WP_List_Table names the nonce of its form. */
const SCREEN_NONCE = 'bulk-' . SCORES_SCREEN;

function add_scores_screen(): void {
	if ( has_club() ) {
		$title = __( 'Golf scores', 'golf-solitaire' );
		$hook  = add_menu_page( $title, $title, 'moderate_comments', SCORES_SCREEN, '__return_null', 'dashicons-flag', 26 );
		add_action( "load-$hook", __NAMESPACE__ . '\load_scores_screen' );
	}
}

/** @return array<string, string> Labels. A site that only keeps progress has only settings. */
function screen_tabs(): array {
	$of_scores = array(
		'standings' => __( 'Standings', 'golf-solitaire' ),
		'scores'    => __( 'Scores', 'golf-solitaire' ),
		'players'   => __( 'Players', 'golf-solitaire' ),
	);
	return ( get_option( SCORES_OPTION ) ? $of_scores : array() ) + array( 'settings' => __( 'Settings', 'golf-solitaire' ) );
}

/**
 * Runs before anything is printed, and only for those whom WordPress has let in. A tab's function
 * load_NAME_tab() does the action that was asked for, and returns the function that prints the tab.
 */
function load_scores_screen(): void {
	foreach ( array( 'backup', 'class-period', 'class-players-list', 'class-scores-list', 'class-selection', 'controls', 'csv', 'fair-play', 'players-tab', 'scores-tab', 'settings-tab', 'standings-tab' ) as $file ) {
		require_once __DIR__ . "/$file.php";
	}
	$tab    = isset( screen_tabs()[ parameter( 'tab' ) ] ) ? parameter( 'tab' ) : array_key_first( screen_tabs() );
	$action = parameter( 'action' );
	if ( '' !== $action ) {
		check_admin_referer( SCREEN_NONCE );
	}
	// It would offer only to hide a list's few columns.
	add_filter( 'screen_options_show_screen', '__return_false' );
	wp_enqueue_style( 'golf-solitaire-desk', asset_url( 'desk.css' ), array(), VERSION );
	try {
		prepare_tables();
		$render_tab = call_user_func( __NAMESPACE__ . "\\load_{$tab}_tab", $action );
	} catch ( Database_Failure $failure ) {
		wp_die( esc_html( failure_message( $failure ) ) );
	}
	add_action( get_current_screen()->id, fn() => render_scores_screen( $tab, $render_tab ) );
}

function render_scores_screen( string $current, callable $render_tab ): void {
	printf( '<div class="wrap golf-desk" %s><h1>%s</h1><hr class="wp-header-end"><nav class="nav-tab-wrapper wp-clearfix">', loader_attribute(), esc_html( get_admin_page_title() ) );
	foreach ( screen_tabs() as $tab => $label ) {
		printf(
			'<a href="%s" class="nav-tab %s" aria-current="%s">%s</a>',
			esc_url( screen_address( $tab ) ),
			esc_attr( $tab === $current ? 'nav-tab-active' : '' ),
			esc_attr( $tab === $current ? 'page' : 'false' ),
			esc_html( $label )
		);
	}
	echo '</nav>';
	try {
		$render_tab();
	} catch ( Database_Failure $failure ) {
		render_notice( 'error', failure_message( $failure ) );
	}
	echo '</div>';
}

function failure_message( Database_Failure $failure ): string {
	/* translators: %s: the database's own message. */
	return sprintf( __( 'The database refused: %s', 'golf-solitaire' ), $failure->getMessage() );
}
