<?php
/** The Golf scores screen, where an editor lists, removes and downloads scores. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const SCORES_SCREEN = 'golf-solitaire-scores';

/** As WP_List_Table names the nonce of its form. */
const SCORES_NONCE = 'bulk-' . SCORES_SCREEN;

function add_scores_screen(): void {
	if ( ! has_scores_table() ) {
		return;
	}
	$title = __( 'Golf scores', 'golf-solitaire' );
	$hook  = add_menu_page( $title, $title, 'moderate_comments', SCORES_SCREEN, '__return_null', 'dashicons-flag', 26 );
	add_action( "load-$hook", __NAMESPACE__ . '\load_scores_screen' );
}

/** Runs before anything is printed, and only for those whom WordPress has let in. */
function load_scores_screen(): void {
	require_once __DIR__ . '/class-scores-list.php';
	$selection = new Selection( $_GET );
	$list      = new Scores_List( $selection );
	// The list's form sends its nonce even to search, and is then sent on to a tidy address.
	if ( isset( $_GET['_wpnonce'] ) || $list->current_action() ) {
		check_admin_referer( SCORES_NONCE );
		act_on_scores( (string) $list->current_action(), $selection, wp_parse_id_list( $_GET['ids'] ?? array() ), $list->get_pagenum() );
		exit;
	}
	$list->prepare_items();
	add_action( get_current_screen()->id, fn() => render_scores_screen( $list, $selection ) );
}

function act_on_scores( string $action, Selection $selection, array $ids, int $page ): void {
	if ( 'download' === $action ) {
		send_scores( $selection );
		return;
	}
	if ( 'standings' === $action && $selection->is_week() ) {
		send_week( $selection );
		return;
	}
	$query = $page > 1 ? array( 'paged' => $page ) : array();
	if ( 'remove' === $action ) {
		$query['removed'] = implode( ',', set_removed( $ids, true ) );
	} elseif ( 'restore' === $action ) {
		set_removed( $ids, false );
	}
	wp_safe_redirect( $selection->address( $query ) );
}

function action_address( Selection $selection, string $action, array $ids = array() ): string {
	return $selection->address( compact( 'action', 'ids' ) + array( '_wpnonce' => wp_create_nonce( SCORES_NONCE ) ) );
}

function render_scores_screen( Scores_List $list, Selection $selection ): void {
	$button = fn( $action, $label ) => sprintf( '<a class="page-title-action" href="%s">%s</a>', esc_url( action_address( $selection, $action ) ), esc_html( $label ) );
	printf(
		'<div class="wrap"><h1 class="wp-heading-inline">%s</h1> %s %s<hr class="wp-header-end">',
		esc_html( get_admin_page_title() ),
		$button( 'download', __( 'Download CSV', 'golf-solitaire' ) ),
		$selection->is_week() ? $button( 'standings', __( 'Download the week’s standings', 'golf-solitaire' ) ) : ''
	);
	render_removal_notice( $selection, wp_parse_id_list( $_GET['removed'] ?? array() ) );
	$list->views();
	printf( '<form><input type="hidden" name="page" value="%s">', esc_attr( SCORES_SCREEN ) );
	$list->search_box( __( 'Search scores', 'golf-solitaire' ), SCORES_SCREEN );
	$list->display();
	echo '</form></div>';
}

function render_removal_notice( Selection $selection, array $ids ): void {
	if ( ! $ids ) {
		return;
	}
	printf(
		'<div class="notice notice-success"><p>%s <a href="%s">%s</a></p></div>',
		/* translators: %d: how many scores. */
		esc_html( sprintf( _n( '%d score removed.', '%d scores removed.', count( $ids ), 'golf-solitaire' ), count( $ids ) ) ),
		esc_url( action_address( $selection, 'restore', $ids ) ),
		esc_html__( 'Undo', 'golf-solitaire' )
	);
}

/** So that paging and reloading do not repeat the notice. */
function forget_removal( $names ) {
	return SCORES_SCREEN === ( $GLOBALS['plugin_page'] ?? null ) ? array_merge( $names, array( 'removed' ) ) : $names;
}
