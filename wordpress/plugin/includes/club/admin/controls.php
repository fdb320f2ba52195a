<?php
/** What the tabs of the Golf scores screen share: parameters, addresses, forms and notices. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** A text from the address or the form, as it was typed. Whoever reads one checks it. */
function parameter( string $name ): string {
	$value = wp_unslash( $_REQUEST[ $name ] ?? '' );
	return is_string( $value ) ? wp_check_invalid_utf8( $value ) : '';
}

/** A value of null is left out. */
function screen_address( string $tab, array $query = array() ): string {
	return admin_url( 'admin.php?' . http_build_query( array( 'page' => SCORES_SCREEN ) + compact( 'tab' ) + $query, '', '&' ) );
}

function action_address( string $address, string $action, array $query = array() ): string {
	return $address . '&' . http_build_query( compact( 'action' ) + $query + array( '_wpnonce' => wp_create_nonce( SCREEN_NONCE ) ), '', '&' );
}

function player_address( string $id ): string {
	return screen_address( 'players', array( 'player' => $id ) );
}

/** Call this inside esc_html() or esc_attr(), which would otherwise show the name "&lt;" as "<". */
function as_typed( string $text ): string {
	return str_replace( '&', '&amp;', $text );
}

function series_label( string $name ): string {
	return '' === $name ? __( 'The shared daily', 'golf-solitaire' ) : $name;
}

/** @param string $kind success, info or error. */
function render_notice( string $kind, ?string $message ): void {
	if ( $message ) {
		printf( '<div class="notice notice-%s inline" role="status"><p>%s</p></div>', esc_attr( $kind ), esc_html( as_typed( $message ) ) );
	}
}

/** @param string|\WP_Error|null $outcome What an action had to say. */
function render_outcome( $outcome ): void {
	if ( is_wp_error( $outcome ) ) {
		render_notice( 'error', $outcome->get_error_message() );
	} else {
		render_notice( 'success', $outcome );
	}
}

/** The caller prints the fields, and then calls close_form(). */
function open_form( string $address, string $action ): void {
	printf(
		'<form method="post" action="%s" class="golf-row"><input type="hidden" name="action" value="%s"><input type="hidden" name="_wpnonce" value="%s">',
		esc_url( $address ),
		esc_attr( $action ),
		esc_attr( wp_create_nonce( SCREEN_NONCE ) )
	);
}

function close_form( string $button ): void {
	printf( '<button class="button">%s</button></form>', esc_html( $button ) );
}

function render_heading( string $title, string $explanation ): void {
	printf( '<h2>%s</h2><p>%s</p>', esc_html( as_typed( $title ) ), esc_html( as_typed( $explanation ) ) );
}

function render_button_link( string $address, string $label ): void {
	printf( '<a class="button" href="%s">%s</a>', esc_url( $address ), esc_html( $label ) );
}

/** A name that leads to its player's page. */
function render_player( string $id, string $name, bool $is_guest, bool $is_banned = false ): void {
	printf( '<a href="%s"><strong><bdi>%s</bdi></strong></a>', esc_url( player_address( $id ) ), esc_html( as_typed( $name ) ) );
	if ( $is_guest ) {
		printf( ' <span class="golf-tag">%s</span>', esc_html__( 'guest', 'golf-solitaire' ) );
	}
	if ( $is_banned ) {
		printf( ' <span class="golf-tag golf-marked">%s</span>', esc_html__( 'banned', 'golf-solitaire' ) );
	}
}

/** The form round a list. $kept are the parameters that a search keeps. */
function render_list( \WP_List_Table $list, string $tab, string $search_label, array $kept = array() ): void {
	$list->views();
	echo '<form>';
	foreach ( array( 'page' => SCORES_SCREEN ) + compact( 'tab' ) + array_filter( $kept ) as $name => $value ) {
		printf( '<input type="hidden" name="%s" value="%s">', esc_attr( $name ), esc_attr( $value ) );
	}
	$list->search_box( $search_label, SCORES_SCREEN );
	$list->display();
	echo '</form>';
}
